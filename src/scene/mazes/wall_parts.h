#pragma once

#include "wend/project/theme.h"
#include "wend/scene/part.h"

#include "mazes/wall_shape.h"

namespace wend {

/// Sweeps the bands of the wall's section round its outline, as a closed solid.
void add_wall_bands(MaterialMeshes& meshes, const WallShape& shape);

/// Adds the blocks and the posts of the wall's section.
void add_wall_trim(MaterialMeshes& meshes, const WallShape& shape);

/// Adds what is not solid: the wall's own stalks and rubble, and the theme's weeds and ivy.
void add_wall_growth(MaterialMeshes& meshes, const WallShape& shape, const Dressing& dressing);

}  // namespace wend
