#pragma once

#include "wend/scene/maze_meshes.h"

namespace wend {

/// Meshes walls that stand by themselves, in no maze.
inline std::vector<Part> mesh_bare_walls(const Footprint& footprint, const WallSettings& walls) {
    return mesh_chunks(footprint, {footprint, walls});
}

}  // namespace wend
