#pragma once

#include "wend/footprint/footbridge.h"
#include "wend/models/mesh.h"

namespace wend {

/// Between walls of masonry or ice a footbridge is of the same, with iron railings. Elsewhere it is
/// of wood.
void add_footbridge(MaterialMeshes& meshes, const Footbridge& bridge, WallStyle style);

}  // namespace wend
