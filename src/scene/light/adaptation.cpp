#include <algorithm>
#include <cmath>

#include "wend/materials/tiling.h"
#include "wend/scene/ambient_map.h"

namespace wend {
namespace {

/// The share of the sky that is seen from `height` over a texel, as lighting.glsl works it out.
float sky_share_over(const AmbientMap& map, glm::ivec2 texel, float height) {
    const glm::ivec2 place = glm::floor(glm::vec2(texel) / float{glsl::ambient_tile_squares});
    const auto tile = std::ranges::lower_bound(
        map.tiles, std::pair(place.y, place.x), {},
        [](const AmbientMap::Tile& one) { return std::pair(one.place.y, one.place.x); });
    if (tile == map.tiles.end() || tile->place != place) {
        return 1.0F;
    }
    const glm::vec4 sky = channels_of((*tile->texels)[texel - place * glsl::ambient_tile_squares]);
    const float depth =
        std::max(1.0F - height / (glsl::tallest_occluder * sky.g * sky.g + 0.01F), 0.0F);
    return (sky.r + 0.01F) / (sky.r + 0.01F + (1.0F - sky.r) * depth * depth);
}

}  // namespace

float adaptation_at(const AmbientMap& map, glm::vec2 point, float height) {
    // The mean is over a few paces, so that the picture does not pulse at each junction.
    constexpr float radius = 3.5F;
    constexpr float dim_share = 0.5F;
    constexpr float most = 5.0F;
    glm::vec2 sum(0.0F);  // It holds the logarithms of the shares, and their weights.
    for_each_place(
        glm::floor((point - radius) / map.texel), glm::ceil((point + radius) / map.texel),
        [&](glm::ivec2 texel) {
            const float weight =
                std::max(1.0F - glm::distance(glm::vec2(texel) * map.texel, point) / radius, 0.0F);
            sum += weight * glm::vec2(std::log(sky_share_over(map, texel, height)), 1.0F);
        });
    return std::clamp(dim_share / std::exp(sum.x / sum.y), 1.0F, most);
}

}  // namespace wend
