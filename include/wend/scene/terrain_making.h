#pragma once

#include "wend/scene/scene.h"
#include "wend/world/land.h"

namespace wend {

[[nodiscard]] Terrain terrain_of(const Land& land, std::shared_ptr<const Surroundings> surroundings,
                                 glm::vec3 to_sun);

/// They follow from the weathered ground, the sea, the climate and the outlets of the rivers.
[[nodiscard]] Surroundings surroundings_of(const Land& land);

[[nodiscard]] float horizon_of(const Heightfield& ground);

/// One place in the maps that terrain.h describes.
struct MapTexel {
    glm::vec2 slope{0.0F};
    BandShares bands{};
    float forest = 0.0F;
    float hidden = 0.0F;
    float shadow = 0.0F;  ///< In texels.
    float water = 0.0F;
};

[[nodiscard]] Texture maps_of(glm::ivec2 size, const std::function<MapTexel(glm::ivec2)>& texel_at);

/// How many samples of `ground` there are to a texel of its maps, along each axis.
[[nodiscard]] int map_stride_of(const Heightfield& ground);

/// Of every `stride` samples.
[[nodiscard]] Texture map_land(const Land& land, int stride, glm::vec3 to_sun);

}  // namespace wend
