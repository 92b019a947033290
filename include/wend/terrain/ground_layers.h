#pragma once

#include "wend/terrain/cover.h"

namespace wend {

/// The share of a place that each `GroundRole` covers. The shares sum to 1.
using GroundWeights = std::array<float, ground_role_count>;

[[nodiscard]] inline float& weight_of(GroundWeights& weights, GroundRole role) {
    return weights.at(static_cast<std::size_t>(role));
}

/// This decides the mix of the ground's layers, for the plan, the renderer and every export.
/// `forest` is from 0 to 1, and `above_sea` is in metres.
[[nodiscard]] GroundWeights ground_weights_of(const BandShares& bands, float forest,
                                              float above_sea);

/// Shares the open, low ground among the layers. Round each of `plots` it is left as grass.
[[nodiscard]] GroundWeights with_pattern(GroundWeights weights, GroundPattern pattern,
                                         glm::vec2 point, glm::vec2 slope,
                                         std::span<const Plot> plots = {});

/// One field in a patchwork of them.
struct Field {
    GroundRole crop;
    float to_edge;  ///< Metres.
};

[[nodiscard]] Field field_at(glm::vec2 point);

/// Lays the dabs of the brush that paints layers on a grid whose samples are `spacing` apart.
void paint_layers(Grid<GroundWeights>& weights, float spacing, std::span<const Dab> dabs);

/// Returns the colour that the plan gives each sample.
[[nodiscard]] Picture colour_ground(const Heightfield& ground, const Water& water,
                                    const Climate& climate, const GreyPicture& forest,
                                    std::span<const Plot> plots, std::span<const Dab> painting);

}  // namespace wend
