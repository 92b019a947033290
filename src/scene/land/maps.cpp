#include <cmath>

#include "wend/base/parallel.h"
#include "wend/scene/terrain_making.h"

namespace wend {
namespace {

/// How far each sample lies below the shadow of the ground between it and the sun, in metres.
Grid<float> shadow_depths(const Grid<float>& heights, float spacing, glm::vec3 to_sun) {
    // One line at a time, going away from the sun along whichever axis it is more nearly on.
    const glm::vec2 sunward(to_sun.x, to_sun.z);
    const int along = std::abs(sunward.x) > std::abs(sunward.y) ? 0 : 1;
    const int across = 1 - along;
    const float drift = sunward[across] / std::abs(sunward[along]);
    const float drop = spacing * to_sun.y / std::abs(sunward[along]);
    const glm::ivec2 size = heights.size();

    Grid<float> depths(size);
    std::vector<float> roofs(size[across], -max_height);
    for (int line = 0; line < size[along]; ++line) {
        const std::vector<float> before = roofs;
        glm::ivec2 at(0);
        at[along] = sunward[along] > 0.0F ? size[along] - 1 - line : line;
        for (; at[across] < size[across]; ++at[across]) {
            const int beside =
                std::clamp(at[across] + (drift > 0.0F ? 1 : -1), 0, size[across] - 1);
            const float roof = glm::mix(before[at[across]], before[beside], std::abs(drift)) - drop;
            depths[at] = std::max(roof - heights[at], 0.0F);
            roofs[at[across]] = std::max(roof, heights[at]);
        }
    }
    return depths;
}

/// The share of the sky that the ground round a sample hides, beyond what its own slope does.
float hidden_at(const Grid<float>& heights, float spacing, glm::ivec2 at) {
    float hidden = 0.0F;
    for (std::size_t way = 0; way < 4; ++way) {
        float deepest = 0.0F;
        for (const int steps : {2, 7, 24}) {
            const glm::ivec2 step = grid_ways.at(way) * steps;
            const float hollow =
                heights.nearest(at + step) + heights.nearest(at - step) - 2.0F * heights[at];
            deepest = std::max(deepest, hollow / (2.0F * spacing * length_of_way(way) *
                                                  static_cast<float>(steps)));
        }
        hidden += 0.25F * deepest / (0.55F + deepest);
    }
    return hidden;
}

}  // namespace

Texture maps_of(glm::ivec2 size, const std::function<MapTexel(glm::ivec2)>& texel_at) {
    Picture maps({size.x, size.y * map_layers});
    parallel_for_each_place(size, [&](glm::ivec2 at) {
        const MapTexel texel = texel_at(at);
        const auto share = [&](Band band) {
            return texel.bands.at(static_cast<std::size_t>(band));
        };
        const glm::vec2 lean =
            0.5F - 0.5F * texel.slope / std::sqrt(1.0F + glm::dot(texel.slope, texel.slope));
        const glm::ivec2 layer(0, size.y);
        maps[at] = {byte_of(lean.x), byte_of(lean.y), byte_of(texel.hidden),
                    byte_of(std::sqrt(texel.shadow / deepest_shadow))};
        maps[at + layer] = {byte_of(share(Band::beach) + share(Band::ocean)),
                            byte_of(share(Band::rock)), byte_of(share(Band::ice)),
                            byte_of(share(Band::brown_mountain))};
        maps[at + 2 * layer] = {byte_of(texel.forest), byte_of(share(Band::green_mountain)),
                                byte_of(std::sqrt(texel.water / deepest_water)), 0};
    });
    return {std::move(maps), map_layers};
}

Texture map_land(const Land& land, int stride, glm::vec3 to_sun) {
    const Heightfield& ground = land.ground();
    const float spacing = ground.spacing * static_cast<float>(stride);
    const glm::ivec2 last = ground.heights.size() - 1;
    const auto sample_of = [&](glm::ivec2 at) { return glm::min(at * stride, last); };
    const Grid<float> heights = grid_of((last + stride - 1) / stride + 1, [&](glm::ivec2 at) {
        return ground.heights[sample_of(at)];
    });
    const Grid<float> shadows = shadow_depths(heights, spacing, to_sun);
    return maps_of(heights.size(), [&](glm::ivec2 at) {
        const glm::ivec2 sample = sample_of(at);
        return MapTexel{.slope = ground.slope_at(sample),
                        .bands = bands_of(ground, land.water(), land.climate, sample),
                        .forest = static_cast<float>(land.forest[sample]) / 255.0F,
                        .hidden = hidden_at(heights, spacing, at),
                        .shadow = shadows[at] / spacing,
                        .water = std::max(
                            land.water().levels.value_or(sample, Water::dry) - heights[at], 0.0F)};
    });
}

}  // namespace wend
