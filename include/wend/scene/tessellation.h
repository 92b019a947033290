#pragma once

#include "wend/base/geometry.h"
#include "wend/scene/mesh.h"

namespace wend {

/// Adds `region` as a level surface at `height`, facing up.
void add_level_surface(Mesh& mesh, const Outlines& region, float height, Colour colour);

}  // namespace wend
