#pragma once

#include "wend/scene/scene.h"
#include "wend/world/land.h"

namespace wend {

[[nodiscard]] Terrain terrain_of(const Land& land, std::shared_ptr<const Surroundings> surroundings,
                                 glm::vec3 to_sun);

/// The surroundings depend only on the weathered ground, the sea, the climate and the outlets of
/// the rivers.
[[nodiscard]] Surroundings surroundings_of(const Land& land);

[[nodiscard]] float horizon_of(const Heightfield& ground);

/// The share of a place that each `GroundRole` covers. The shares sum to 1.
using GroundWeights = std::array<float, ground_role_count>;

/// This decides the mix of the ground's layers, for the renderer and for every export.
/// `forest` is from 0 to 1, and `above_sea` is in metres.
[[nodiscard]] GroundWeights ground_weights_of(const BandShares& bands, float forest,
                                              float above_sea);

/// One place in the maps that map_layers.h describes.
struct MapTexel {
    glm::vec2 slope{0.0F};
    GroundWeights weights{};
    float forest = 0.0F;
    float occlusion = 0.0F;
    float shadow = 0.0F;  ///< In texels.
    float water = 0.0F;
};

[[nodiscard]] Texture maps_of(glm::ivec2 size, const std::function<MapTexel(glm::ivec2)>& texel_at);

/// Returns how many samples of `ground` there are to a texel of its maps, along each axis.
[[nodiscard]] int map_stride_of(const Heightfield& ground);

/// Makes the maps of `land`, with one texel for every `stride` samples.
[[nodiscard]] Texture map_land(const Land& land, int stride, glm::vec3 to_sun);

}  // namespace wend
