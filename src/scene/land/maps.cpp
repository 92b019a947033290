#include <cmath>

#include "wend/base/parallel.h"
#include "wend/scene/map_layers.h"
#include "wend/scene/terrain_making.h"

namespace wend {
namespace {

/// Returns how far each sample lies below the shadow of the ground between it and the sun, in
/// metres.
Grid<float> shadow_depths(const Grid<float>& heights, float spacing, glm::vec3 to_sun) {
    // It sweeps one line at a time, going away from the sun along whichever axis it is more nearly
    // on.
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

/// Returns the share of the sky that the ground round a sample hides, beyond what its own slope
/// does.
float occlusion_at(const Grid<float>& heights, float spacing, glm::ivec2 at) {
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
    static_assert(glsl::ground_layer_count == ground_role_count);
    Picture maps({size.x, size.y * glsl::map_layer_count});
    parallel_for_each_place(size, [&](glm::ivec2 at) {
        const MapTexel texel = texel_at(at);
        const glm::vec2 lean =
            0.5F - 0.5F * texel.slope / std::sqrt(1.0F + glm::dot(texel.slope, texel.slope));
        const glm::ivec2 layer(0, size.y);
        maps[at + glsl::relief_layer * layer] = {
            byte_of(lean.x), byte_of(lean.y), byte_of(texel.occlusion),
            byte_of(std::sqrt(texel.shadow / glsl::deepest_shadow))};
        maps[at + glsl::habitat_layer * layer] = {
            byte_of(texel.forest), byte_of(std::sqrt(texel.water / glsl::deepest_water)), 0, 0};
        for (int first = 0; first < glsl::ground_layer_count; first += 4) {
            const auto weight = [&](int i) { return byte_of(texel.weights.at(first + i)); };
            maps[at + (glsl::first_weight_layer + first / 4) * layer] = {weight(0), weight(1),
                                                                         weight(2), weight(3)};
        }
    });
    return {std::move(maps), glsl::map_layer_count};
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
        const float forest = static_cast<float>(land.forest[sample]) / 255.0F;
        const float above_sea = heights[at] - land.water().sea_level.value_or(Water::dry);
        return MapTexel{
            .slope = ground.slope_at(sample),
            .weights = ground_weights_of(bands_of(ground, land.water(), land.climate, sample),
                                         forest, above_sea),
            .forest = forest,
            .occlusion = occlusion_at(heights, spacing, at),
            .shadow = shadows[at] / spacing,
            .water =
                std::max(land.water().levels.value_or(sample, Water::dry) - heights[at], 0.0F)};
    });
}

}  // namespace wend
