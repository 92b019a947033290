#include "weight_maps.h"

#include <numeric>
#include <utility>

#include "wend/baking/ground_sampling.h"
#include "wend/base/parallel.h"
#include "wend/materials/tiling.h"
#include "wend/scene/map_layers.h"

namespace wend {
namespace {

/// Each cover takes the weights from its own role up to that of the next cover.
constexpr std::array<GroundRole, cover_names.size()> cover_roles{
    GroundRole::grass, GroundRole::upland, GroundRole::woodland, GroundRole::heath,
    GroundRole::sand,  GroundRole::rock,   GroundRole::snow};

}  // namespace

WeightMaps::WeightMaps(const Land& land)
    : spacing_(land.ground().spacing * static_cast<float>(map_stride_of(land.ground()))),
      stack_(std::get<Picture>(map_land(land, map_stride_of(land.ground())).texels)),
      size_(stack_.width(), stack_.height() / glsl::map_layer_count) {}

glm::vec4 WeightMaps::at(glm::vec2 point, int layer) const {
    return sample_bilinear(point / spacing_, [&](glm::ivec2 texel) {
        return channels_of(
            stack_[glm::clamp(texel, glm::ivec2(0), size_ - 1) + glm::ivec2(0, layer * size_.y)]);
    });
}

GroundWeights WeightMaps::weights_at(glm::vec2 point) const {
    GroundWeights weights{};
    for (int first = 0; first < glsl::ground_layer_count; first += 4) {
        const glm::vec4 four = at(point, glsl::first_weight_layer + first / 4);
        std::ranges::copy(std::array{four.r, four.g, four.b, four.a}, weights.begin() + first);
    }
    return weights;
}

float WeightMaps::fresh_depth_at(glm::vec2 point) const {
    return glm::mix(-glsl::highest_bank, glsl::deepest_water, at(point, glsl::habitat_layer).g);
}

Grid<CoverWeights> sample_cover(const Land& land, const Sampling& sampling) {
    const WeightMaps maps(land);
    return grid_of(sampling.size, [&](glm::ivec2 at) {
        GroundWeights totals = maps.weights_at(sampling.point_of(at));
        // Shingle counts as sand beside water, and as rock where it is scree.
        if (maps.fresh_depth_at(sampling.point_of(at)) < -0.95F * glsl::highest_bank) {
            totals.at(glsl::rock_layer) +=
                std::exchange(totals.at(static_cast<std::size_t>(GroundRole::shingle)), 0.0F);
        }
        // Rounding the running total, and not each weight, keeps the sum exact.
        std::partial_sum(totals.begin(), totals.end(), totals.begin());
        CoverWeights weights{};
        int given = 0;
        for (std::size_t i = 0; i < weights.size(); ++i) {
            const std::size_t end = i + 1 < weights.size()
                                        ? static_cast<std::size_t>(cover_roles.at(i + 1))
                                        : totals.size();
            weights.at(i) =
                static_cast<std::uint8_t>(byte_of(totals.at(end - 1) / totals.back()) - given);
            given += weights.at(i);
        }
        return weights;
    });
}

Material material_of_cover(const MaterialTable& materials, std::size_t cover) {
    Material material = materials[cover_roles.at(cover)];
    material.name = cover_names.at(cover);
    return material;
}

}  // namespace wend
