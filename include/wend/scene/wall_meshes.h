#pragma once

#include "wend/footprint/footprint.h"
#include "wend/footprint/walls.h"
#include "wend/scene/scene.h"

namespace wend {

/// The walls on `region`, one chunk of `whole`, as a closed solid; and the shade at their foot, on
/// a floor at height `floor`.
[[nodiscard]] std::vector<Part> mesh_walls(const Footprint& whole, const Outlines& region,
                                           const WallSettings& walls, float floor);

/// Upright sides and a level top.
[[nodiscard]] Mesh extrude(const Outlines& region, float low, float high, Colour colour);

}  // namespace wend
