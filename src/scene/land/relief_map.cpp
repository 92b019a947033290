#include "wend/scene/relief_map.h"

#include <algorithm>
#include <cmath>
#include <cstdint>

#include <glm/gtc/type_precision.hpp>

#include "wend/base/parallel.h"

namespace wend {
namespace {

constexpr glm::vec3 contour_colour{92, 62, 30};

/// The land at one point, blended from the samples round it.
struct MapPoint {
    float height = 0.0F;
    glm::vec2 slope{0.0F};
    glm::vec3 colour{0.0F};
    float wetness = 0.0F;     ///< It is 0 on the shore of fresh water, and positive within it.
    glm::vec2 wetward{0.0F};  ///< The gradient of `wetness`, per metre.
    float depth = 0.0F;
};

/// A quadratic B-spline has no creases, so the samples do not show however near the map is seen.
MapPoint map_point_at(const Land& land, glm::vec2 point) {
    const Heightfield& ground = land.ground();
    const glm::ivec2 middle = ground.sample_at(point);
    const glm::vec2 off = point / ground.spacing - glm::vec2(middle);
    const std::array weights{(0.5F - off) * (0.5F - off) / 2.0F, 0.75F - off * off,
                             (0.5F + off) * (0.5F + off) / 2.0F};
    const std::array rates{off - 0.5F, -2.0F * off, off + 0.5F};
    MapPoint spot;
    for_each_place(glm::ivec2(3), [&](glm::ivec2 tap) {
        const glm::ivec2 sample =
            glm::clamp(middle + tap - 1, glm::ivec2(0), ground.heights.size() - 1);
        const float weight = weights[tap.x].x * weights[tap.y].y;
        const glm::vec2 rate =
            glm::vec2(rates[tap.x].x * weights[tap.y].y, weights[tap.x].x * rates[tap.y].y) /
            ground.spacing;
        const float height = ground.heights[sample];
        const Colour colour = land.colours[sample];
        const float depth =
            std::max(land.water().levels.value_or(sample, Water::dry), height - 1.0F) - height;
        const float wetness = std::clamp(depth, -0.35F, 0.45F);
        spot.height += weight * height;
        spot.slope += rate * height;
        spot.colour += weight * glm::vec3(colour.r, colour.g, colour.b);
        spot.wetness += weight * wetness;
        spot.wetward += rate * wetness;
        spot.depth += weight * std::max(depth, 0.0F);
    });
    return spot;
}

/// Draws each tree as a lit crown with its shadow, once it is a few pixels wide.
void draw_trees(Picture& map, const Land& land, const Bounds& area, float pixel) {
    const float opacity = glm::smoothstep(1.5F, 3.0F, 0.5F * tree_pitch_of(land.ground()) / pixel);
    const auto draw = [&](const Tree& tree, glm::vec2 offset, const auto& shade) {
        const float radius = 0.62F * tree.crown_radius() / pixel;
        const glm::vec2 centre = (plan_of(tree.at) - area.low) / pixel + radius * offset;
        for_each_place(
            glm::max(glm::ivec2(centre - 1.1F * radius), 0),
            glm::min(glm::ivec2(centre + 1.1F * radius) + 2, map.size()), [&](glm::ivec2 at) {
                const glm::vec2 from_centre = glm::vec2(at) + 0.5F - centre;
                const float lobes =
                    direction_at(11.0F * turns_of(from_centre + 1e-6F) + tree.variety).x;
                const float cover =
                    std::clamp(radius * (0.97F + 0.045F * lobes) - glm::length(from_centre) + 0.5F,
                               0.0F, 1.0F);
                Colour& under = map[at];
                const glm::vec3 old(under.r, under.g, under.b);
                const glm::u8vec3 mixed = glm::min(
                    glm::mix(old, shade(old, from_centre / radius), cover * opacity), 255.0F);
                under = {mixed.r, mixed.g, mixed.b, under.a};
            });
    };
    const Bounds within_reach = area.grown(max_tree_height);
    for (const Tree& tree : land.trees) {
        if (opacity > 0.0F && within_reach.contains(plan_of(tree.at))) {
            const Colour ground = land.colours[land.ground().sample_at(plan_of(tree.at))];
            const glm::vec3 leaves =
                glm::mix(glm::vec3(ground.r, ground.g, ground.b), glm::vec3(70, 118, 62), 0.4F) *
                (1.15F + 0.25F * tree.variety);
            draw(tree, {0.25F, 0.25F}, [](glm::vec3 old, glm::vec2) { return 0.78F * old; });
            draw(tree, {0.0F, 0.0F}, [&](glm::vec3, glm::vec2 place) {
                return leaves * (1.0F - 0.14F * (place.x + place.y));
            });
        }
    }
}

/// Returns the hillshade of a slope that is lit from the north-west. It is 1 on level ground.
float light_on(glm::vec2 slope) {
    constexpr float sun_height = 0.9F;  // The tangent of its angle.
    const float facing =
        (0.7F * (slope.x + slope.y) + sun_height) / std::sqrt(1.0F + glm::dot(slope, slope));
    return 0.45F + 0.55F * std::max(facing, 0.0F) / sun_height;
}

/// Returns how much of a pixel a contour covers, given the rise across that pixel.
float contour_cover(float height, float rise, float interval) {
    // Contours lie just off the round heights, because a levelled plot or a flat map would
    // otherwise lie wholly on one.
    const float steps = height / interval + 0.002F;
    const float nearest = glm::round(steps);
    const float pixels_off = std::abs(steps - nearest) * interval / (rise + 1e-9F);
    const bool heavy = static_cast<std::int64_t>(nearest) % 5 == 0;
    const float room =
        heavy ? 1.0F
              : glm::mix(0.45F, 1.0F, glm::smoothstep(1.5F, 4.0F, interval / (rise + 1e-9F)));
    return room * (heavy ? 0.6F : 0.36F) *
           std::clamp((heavy ? 1.2F : 0.95F) - pixels_off, 0.0F, 1.0F);
}

}  // namespace

float contour_interval_of(const Land& land, float metres_a_pixel) {
    constexpr int spans = 32;
    constexpr float pixels_apart = 7.0F;
    const Heightfield& ground = *land.peaked;
    float slopes = 0.0F;
    for_each_place(glm::ivec2(spans), [&](glm::ivec2 at) {
        slopes += glm::length(ground.slope_at(at * ground.heights.size() / spans));
    });
    const float least =
        std::max(std::max(slopes / (spans * spans), 0.1F) * pixels_apart * metres_a_pixel, 0.4F);
    const float decade = std::pow(10.0F, std::floor(std::log10(least)));
    constexpr std::array rounds{1.0F, 2.0F, 5.0F, 10.0F};
    return decade * *std::ranges::lower_bound(rounds, std::min(least / decade, rounds.back()));
}

Picture relief_map(const Land& land, const Bounds& area, glm::ivec2 size) {
    const float pixel = area.size().x / static_cast<float>(size.x);
    const float interval = contour_interval_of(land, pixel);
    const Bounds map = land.ground().bounds();
    const Colour shallows = land.climate.biome.plan_water;
    const glm::vec3 shallows_colour(shallows.r, shallows.g, shallows.b);
    const glm::vec3 deeps_colour = shallows_colour * glm::vec3(0.56F, 0.7F, 0.83F);
    Picture picture = grid_of(size, [&](glm::ivec2 at) {
        const glm::vec2 point = area.low + (glm::vec2(at) + 0.5F) * pixel;
        if (!map.contains(point)) {
            return Colour{.a = 0};
        }
        const MapPoint spot = map_point_at(land, point);
        const float rise = glm::length(spot.slope) * pixel;
        glm::vec3 colour = (0.85F * spot.colour + 42.0F) * light_on(spot.slope);
        colour = glm::mix(colour, contour_colour, contour_cover(spot.height, rise, interval));
        const float sea_depth = land.water().sea_level.value_or(-max_height) - spot.height;
        const float pixels_from_land = std::max(
            sea_depth / (rise + 1e-6F), spot.wetness / (glm::length(spot.wetward) * pixel + 1e-6F));
        const float depth = std::max(sea_depth, spot.depth);
        const glm::vec3 water =
            glm::mix(shallows_colour, deeps_colour, depth / (depth + 6.0F)) *
            glm::mix(0.72F, 1.0F, glm::smoothstep(0.5F, 2.0F, pixels_from_land));
        colour = glm::mix(colour, water, std::clamp(pixels_from_land + 0.5F, 0.0F, 1.0F));
        const glm::u8vec3 bytes = glm::min(colour, 255.0F);
        return Colour{bytes.r, bytes.g, bytes.b};
    });
    draw_trees(picture, land, area, pixel);
    return picture;
}

std::vector<ContourLabel> contour_labels_of(const Land& land, const Bounds& area,
                                            float metres_a_pixel) {
    const float interval = 5.0F * contour_interval_of(land, metres_a_pixel);
    const float side = std::exp2(std::round(std::log2(200.0F * metres_a_pixel)));
    const Bounds map = land.ground().bounds();
    std::vector<ContourLabel> labels;
    // Each square of a lattice that is fixed to the map has at most one, found by Newton's method.
    for_each_place(
        glm::floor(glm::max(area.low, map.low) / side),
        glm::ceil(glm::min(area.high, map.high) / side), [&](glm::ivec2 square) {
            const Bounds within =
                Bounds{glm::vec2(square) * side, glm::vec2(square + 1) * side}.grown(-0.1F * side);
            glm::vec2 at = within.centre();
            for (int step = 0; step < 12 && within.contains(at) && map.contains(at); ++step) {
                const MapPoint spot = map_point_at(land, at);
                const float height = interval * std::round(spot.height / interval);
                const float steepness = glm::length(spot.slope) + 1e-6F;
                const float metres = (height - spot.height) / steepness;
                if (std::abs(metres) < metres_a_pixel) {
                    if (steepness > 0.01F && land.water().depth_at(land.ground(), at) == 0.0F) {
                        labels.push_back({at, quarter_turn(spot.slope) / steepness, height});
                    }
                    break;
                }
                at += std::clamp(metres, -0.15F * side, 0.15F * side) * spot.slope / steepness;
            }
        });
    return labels;
}

}  // namespace wend
