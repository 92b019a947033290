#pragma once

#include "wend/footprint/walls.h"
#include "wend/scene/scene.h"

namespace wend {

/// The walls on `region`, and the shade at their foot on a floor at height `floor`.
[[nodiscard]] std::vector<Part> mesh_walls(const Outlines& region, const WallSettings& walls,
                                           float floor);

/// Upright sides and a level top.
[[nodiscard]] Mesh extrude(const Outlines& region, float low, float high, Colour colour);

}  // namespace wend
