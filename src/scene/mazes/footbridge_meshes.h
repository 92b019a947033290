#pragma once

#include "wend/footprint/footbridge.h"
#include "wend/footprint/walls.h"
#include "wend/models/mesh.h"

namespace wend {

/// Between walls of masonry or ice a footbridge is built of the walls' material, with iron
/// railings. Elsewhere it is wooden.
void add_footbridge(MaterialMeshes& meshes, const Footbridge& bridge, WallStyle style);

}  // namespace wend
