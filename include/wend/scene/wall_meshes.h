#pragma once

#include "wend/footprint/footprint.h"
#include "wend/footprint/walls.h"
#include "wend/scene/scene.h"

namespace wend {

/// Meshes the walls on `region`, which is one chunk of `whole`, as a closed solid.
[[nodiscard]] std::vector<Part> mesh_walls(const Footprint& whole, const Outlines& region,
                                           const WallSettings& walls);

/// Gives `region` upright sides and a level top.
[[nodiscard]] Mesh extrude(const Outlines& region, float low, float high, Colour colour);

}  // namespace wend
