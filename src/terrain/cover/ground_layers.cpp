#include "wend/terrain/ground_layers.h"

#include <glm/gtc/type_precision.hpp>

#include "wend/base/parallel.h"
#include "wend/base/random.h"
#include "wend/materials/shader_shared.h"
#include "wend/terrain/noise.h"

namespace wend {
namespace {

/// Calls `visit` with each sample under each dab, the dab's layer, and how much it covers there.
template <typename Visit>
void for_each_painted(glm::ivec2 size, float spacing, std::span<const Dab> dabs, Visit&& visit) {
    for (const Dab& dab : dabs) {
        const Bounds area = dab.bounds();
        for_each_place(glm::max(glm::ceil(area.low / spacing), 0.0F),
                       glm::min(area.high / spacing + 1.0F, glm::vec2(size)), [&](glm::ivec2 at) {
                           visit(at, dab.brush.layer, dab.cover_at(glm::vec2(at) * spacing));
                       });
    }
}

/// Returns 0 beside a plot, and 1 well away from all of them.
float openness_at(glm::vec2 point, std::span<const Plot> plots) {
    constexpr float all_grass = 7.0F;  // Metres from the plot.
    constexpr float all_open = 20.0F;
    float openness = 1.0F;
    for (const Plot& plot : plots) {
        if (bounds_of(plot.outline).grown(all_open).contains(point)) {
            openness = std::min(openness, glm::smoothstep(all_grass, all_open,
                                                          distance_outside(plot.outline, point)));
        }
    }
    return openness;
}

glm::vec3 bytes_of(Colour colour) {
    return {colour.r, colour.g, colour.b};
}

Colour nearest_colour(glm::vec3 bytes) {
    const glm::u8vec3 rounded = glm::min(bytes + 0.5F, 255.0F);
    return {rounded.r, rounded.g, rounded.b};
}

}  // namespace

GroundWeights ground_weights_of(const BandShares& bands, float forest, float above_sea) {
    const auto band = [&](Band which) { return bands.at(static_cast<std::size_t>(which)); };
    GroundWeights weights{};
    const auto set = [&](GroundRole role, float weight) { weight_of(weights, role) = weight; };
    // A river's bed is stony, and the sea's is not.
    const float shore = band(Band::beach) + band(Band::ocean);
    const float inland = glm::smoothstep(2.5F, 3.5F, above_sea);
    set(GroundRole::grass, band(Band::grass) * (1.0F - forest));
    set(GroundRole::upland, band(Band::green_mountain) * (1.0F - forest));
    set(GroundRole::woodland, (band(Band::grass) + band(Band::green_mountain)) * forest);
    set(GroundRole::heath, band(Band::brown_mountain));
    set(GroundRole::sand, shore * (1.0F - inland));
    set(GroundRole::shingle, shore * inland);
    set(GroundRole::rock, band(Band::rock));
    set(GroundRole::snow, band(Band::ice));
    return weights;
}

Field field_at(glm::vec2 point) {
    constexpr glm::vec2 size(74.0F, 52.0F);
    constexpr std::array crops{GroundRole::grass, GroundRole::upland, GroundRole::grass,
                               GroundRole::heath, GroundRole::upland, GroundRole::woodland};
    const auto hash = [](float a, float b) {
        return Random(scramble(static_cast<std::int64_t>(a)) + static_cast<std::int64_t>(b));
    };

    // The fields lie in rows that bend a little, and each row has fields of its own length.
    glm::vec2 place = (glsl::askew(point) + 16.0F * wander(point / 260.0F, {31, 1})) / size;
    Random row = hash(0.0F, std::floor(place.y));
    place.x *= row.between(0.7F, 1.4F);
    place.x += row.unit();
    const glm::vec2 inside = (0.5F - glm::abs(glm::fract(place) - 0.5F)) * size;
    return {crops.at(hash(std::floor(place.x), std::floor(place.y)).below(crops.size())),
            std::min(inside.x, inside.y)};
}

GroundWeights with_pattern(GroundWeights weights, GroundPattern pattern, glm::vec2 point,
                           glm::vec2 slope, std::span<const Plot> plots) {
    if (pattern == GroundPattern::even) {
        return weights;
    }
    GroundWeights shares{};
    if (pattern == GroundPattern::fields) {
        const Field field = field_at(point);
        weight_of(shares, field.crop) = glm::smoothstep(1.5F, 3.5F, field.to_edge) *
                                        glm::smoothstep(0.5F, 0.36F, glm::length(slope));
        weight_of(shares, GroundRole::woodland) += 1.0F - weight_of(shares, field.crop);
    } else {
        const glm::vec2 noise = wander(point / 46.0F, {32, 3, 0.55F});
        const float heath = glm::smoothstep(0.12F, 0.45F, noise.y);
        const float upland = glm::smoothstep(-0.2F, 0.1F, noise.x) * (1.0F - heath);
        shares = {1.0F - upland - heath, upland, 0.0F, heath};
    }

    const float open = std::exchange(weight_of(weights, GroundRole::grass), 0.0F) +
                       std::exchange(weight_of(weights, GroundRole::upland), 0.0F);
    const float openness = openness_at(point, plots);
    for (std::size_t role = 0; role < weights.size(); ++role) {
        weights.at(role) += open * openness * shares.at(role);
    }
    weight_of(weights, GroundRole::grass) += open * (1.0F - openness);
    return weights;
}

void paint_layers(Grid<GroundWeights>& weights, float spacing, std::span<const Dab> dabs) {
    for_each_painted(weights.size(), spacing, dabs,
                     [&](glm::ivec2 at, GroundRole layer, float cover) {
                         for (float& weight : weights[at]) {
                             weight *= 1.0F - cover;
                         }
                         weight_of(weights[at], layer) += cover;
                     });
}

Picture colour_ground(const Heightfield& ground, const Water& water, const Climate& climate,
                      const GreyPicture& forest, std::span<const Plot> plots,
                      std::span<const Dab> painting) {
    const auto& palette = climate.biome.plan_colours;
    Picture colours = grid_of(ground.heights.size(), [&](glm::ivec2 sample) {
        const float height = ground.heights[sample];
        const BandShares bands = bands_of(ground, water, climate, sample,
                                          height - water.levels.value_or(sample, Water::dry));
        const GroundWeights weights = with_pattern(
            ground_weights_of(bands, static_cast<float>(forest[sample]) / 255.0F,
                              height - water.sea_level.value_or(Water::dry)),
            climate.biome.pattern, ground.point_of(sample), ground.slope_at(sample), plots);
        glm::vec3 sum(0.0F);
        for (std::size_t role = 0; role < weights.size(); ++role) {
            sum += weights.at(role) * bytes_of(palette.at(role));
        }
        return nearest_colour(sum);
    });
    for_each_painted(colours.size(), ground.spacing, painting,
                     [&](glm::ivec2 at, GroundRole layer, float cover) {
                         colours[at] = nearest_colour(glm::mix(
                             bytes_of(colours[at]),
                             bytes_of(palette.at(static_cast<std::size_t>(layer))), cover));
                     });
    return colours;
}

}  // namespace wend
