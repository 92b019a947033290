#include <cmath>

#include "wend/base/parallel.h"
#include "wend/models/tree_models.h"
#include "wend/scene/map_layers.h"
#include "wend/scene/terrain_making.h"

#include "land/shores.h"

namespace wend {
namespace {

Grid<float> heights_at(int stride, const Heightfield& ground) {
    return grid_of((ground.heights.size() + stride - 2) / stride + 1,
                   [&](glm::ivec2 at) { return ground.heights.nearest(at * stride); });
}

/// Returns how far each sample lies below the shadow of the ground between it and the sun, in
/// metres.
Grid<float> shadow_depths(const Grid<float>& heights, float spacing, glm::vec3 to_light) {
    // It sweeps one line at a time, going away from the sun along whichever axis it is more nearly
    // on.
    const glm::vec2 sunward(to_light.x, to_light.z);
    const int along = std::abs(sunward.x) > std::abs(sunward.y) ? 0 : 1;
    const int across = 1 - along;
    const float drift = sunward[across] / std::abs(sunward[along]);
    const float drop = spacing * to_light.y / std::abs(sunward[along]);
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

/// Returns the share of the sky that the trees leave to each sample. Each crown is taken as a ball.
Grid<float> sky_under(const std::vector<Tree>& trees, glm::ivec2 size, float spacing) {
    Grid<float> open(size, 1.0F);
    for (const Tree& tree : trees) {
        const Mesh& crown = model_of(tree.kind).crown();
        const float height = 0.5F * (crown.low.y + crown.high.y) * tree.height;
        const float radius = std::min(0.42F * (crown.high.x - crown.low.x) * tree.height, height);
        const float reach = radius + 0.8F * height + 0.5F * spacing;
        const glm::vec2 foot = plan_of(tree.at);
        for_each_place(glm::max(glm::ceil((foot - reach) / spacing), 0.0F),
                       glm::min(glm::ivec2((foot + reach) / spacing) + 1, size),
                       [&](glm::ivec2 at) {
                           const glm::vec2 offset = glm::vec2(at) * spacing - foot;
                           const float across = glm::dot(offset, offset);
                           const float squared = across + height * height;
                           open[at] *= 1.0F - 0.8F * radius * radius * height /
                                                  (squared * std::sqrt(squared)) *
                                                  std::max(1.0F - across / (reach * reach), 0.0F);
                       });
    }
    return open;
}

/// Returns the depth of fresh water. It is carried on up the banks for two samples, ever more
/// negative, so that the shore does not follow the lattice.
Grid<float> signed_depths(const Grid<float>& heights, const Grid<float>& levels) {
    return grid_of(heights.size(), [&](glm::ivec2 at) {
        if (levels[at] > heights[at]) {
            return levels[at] - heights[at];
        }
        glm::vec3 sum(0.0F);  // It holds the levels, the distances and their weights.
        for_each_place(
            glm::max(at - 2, 0), glm::min(at + 3, heights.size()), [&](glm::ivec2 other) {
                if (levels[other] > heights[other]) {
                    const float distance = glm::length(glm::vec2(other - at));
                    sum += glm::vec3(levels[other], distance, 1.0F) / std::pow(distance, 6.0F);
                }
            });
        return sum.z == 0.0F ? -max_height
                             : std::min(sum.x / sum.z - heights[at], -0.01F) -
                                   0.45F * std::max(sum.y / sum.z - 1.4F, 0.0F);
    });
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
        maps[at + glsl::relief_layer * layer] = {byte_of(lean.x), byte_of(lean.y),
                                                 byte_of(texel.occlusion), 0};
        maps[at + glsl::habitat_layer * layer] = {
            byte_of(texel.forest),
            byte_of((texel.water + glsl::highest_bank) /
                    (glsl::deepest_water + glsl::highest_bank)),
            0, 0};
        for (int first = 0; first < glsl::ground_layer_count; first += 4) {
            const auto weight = [&](int i) { return byte_of(texel.weights.at(first + i)); };
            maps[at + (glsl::first_weight_layer + first / 4) * layer] = {weight(0), weight(1),
                                                                         weight(2), weight(3)};
        }
    });
    return {std::move(maps), glsl::map_layer_count};
}

std::uint8_t features_at(const Texture& maps, glm::ivec2 texel) {
    static_assert(glsl::rock_layer == static_cast<int>(GroundRole::rock) && glsl::rock_layer == 6);
    static_assert(glsl::snow_layer == static_cast<int>(GroundRole::snow));
    const auto& texels = std::get<Picture>(maps.texels);
    const auto in_layer = [&](int layer) {
        return texels[texel + glm::ivec2(0, layer * texels.height() / maps.depth)];
    };
    return (in_layer(glsl::first_weight_layer + 1).b > 4 ? Terrain::rocky : 0) +
           (in_layer(glsl::habitat_layer).g > 0 ? Terrain::watery : 0);
}

Texture with_shadows(Texture maps, const Heightfield& ground, int stride, glm::vec3 to_light) {
    const float spacing = ground.spacing * static_cast<float>(stride);
    const Grid<float> depths = shadow_depths(heights_at(stride, ground), spacing, to_light);
    auto& texels = std::get<Picture>(maps.texels);
    parallel_for_each_place(depths.size(), [&](glm::ivec2 at) {
        texels[at + glm::ivec2(0, glsl::relief_layer * depths.height())].a =
            byte_of(std::sqrt(depths[at] / spacing / glsl::deepest_shadow));
    });
    return maps;
}

Texture map_land(const Land& land, int stride) {
    const Heightfield& ground = land.ground();
    const float spacing = ground.spacing * static_cast<float>(stride);
    const glm::ivec2 last = ground.heights.size() - 1;
    const auto sample_of = [&](glm::ivec2 at) { return glm::min(at * stride, last); };
    const Grid<float> heights = heights_at(stride, ground);
    const Grid<float> open = sky_under(land.trees, heights.size(), spacing);
    Grid<float> depths =
        signed_depths(heights, grid_of(heights.size(), [&](glm::ivec2 at) {
                          return land.water().levels.value_or(sample_of(at), Water::dry);
                      }));
    const Shores shores(land);
    parallel_for_each_place(depths.size(), [&](glm::ivec2 at) {
        depths[at] = depths[at] > -glsl::highest_bank
                         ? shores.shown_depth(sample_of(at), depths[at])
                         : depths[at];
    });
    const Grid<glm::vec2> slopes =
        grid_of(heights.size(), [&](glm::ivec2 at) { return ground.slope_at(sample_of(at)); });
    const auto forest_at = [&](glm::ivec2 at) {
        return static_cast<float>(land.forest[sample_of(at)]) / 255.0F;
    };

    Grid<GroundWeights> weights = grid_of(heights.size(), [&](glm::ivec2 at) {
        const glm::vec2 point = ground.point_of(sample_of(at));
        const float above_sea = heights[at] - land.water().sea_level.value_or(Water::dry);
        const BandShares bands =
            bands_of(ground, land.water(), land.climate, sample_of(at), -depths[at]);
        return with_drifted_snow(
            with_pattern(ground_weights_of(bands, forest_at(at), above_sea),
                         land.climate.biome.pattern, point, slopes[at], land.inputs.plots),
            land.climate.relative_altitude_at({point.x, heights[at], point.y}, slopes[at]),
            slopes[at], hollowness_at(heights, spacing, at));
    });
    spread_scree(weights, slopes, spacing);
    paint_layers(weights, spacing, *land.inputs.landscape.painting);
    return maps_of(heights.size(), [&](glm::ivec2 at) {
        return MapTexel{.slope = slopes[at],
                        .weights = weights[at],
                        .forest = forest_at(at),
                        .occlusion = 1.0F - (1.0F - 1.2F * occlusion_at(heights, spacing, at)) *
                                                (0.25F + 0.75F * open[at]),

                        .water = depths[at]};
    });
}

}  // namespace wend
