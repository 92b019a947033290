#include "wend/scene/relief_map.h"

#include <algorithm>
#include <cmath>

#include <glm/gtc/type_precision.hpp>

#include "wend/base/parallel.h"

namespace wend {
namespace {

constexpr glm::vec3 contour_colour{92, 62, 30};

/// The land at one point, blended from the samples round it.
struct Spot {
    float height = 0.0F;
    glm::vec2 slope{0.0F};
    glm::vec3 colour{0.0F};
};

Spot spot_at(const Land& land, glm::vec2 point) {
    Spot spot;
    for (const auto& [sample, weight] : land.ground().triangle_at(point)) {
        const Colour colour = land.colours[sample];
        spot.height += weight * land.ground().heights[sample];
        spot.slope += weight * land.ground().slope_at(sample);
        spot.colour += weight * glm::vec3(colour.r, colour.g, colour.b);
    }
    return spot;
}

/// It is 1 on level ground.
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
    const bool heavy = static_cast<long>(nearest) % 5 == 0;
    const float room =
        glm::smoothstep(1.5F, 4.0F, (heavy ? 5.0F : 1.0F) * interval / (rise + 1e-9F));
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
    constexpr std::array rounds{1.0F, 2.0F, 5.0F};
    const auto* const round = std::ranges::lower_bound(rounds, least / decade);
    return decade * (round == rounds.end() ? 10.0F : *round);
}

Picture relief_map(const Land& land, const Bounds& area, glm::ivec2 size) {
    const float pixel = area.size().x / static_cast<float>(size.x);
    const float interval = contour_interval_of(land, pixel);
    const Bounds map = land.ground().bounds();
    const Colour shallows = land.climate.biome.plan_water;
    const glm::vec3 shallows_colour(shallows.r, shallows.g, shallows.b);
    const glm::vec3 deeps_colour = shallows_colour * glm::vec3(0.56F, 0.7F, 0.83F);
    return grid_of(size, [&](glm::ivec2 at) {
        const glm::vec2 point = area.low + (glm::vec2(at) + 0.5F) * pixel;
        if (!map.contains(point)) {
            return Colour{.a = 0};
        }
        const Spot spot = spot_at(land, point);
        const float rise = glm::length(spot.slope) * pixel;
        glm::vec3 colour = (0.85F * spot.colour + 42.0F) * light_on(spot.slope);
        colour = glm::mix(colour, contour_colour, contour_cover(spot.height, rise, interval));
        if (const float depth = land.water().depth_at(land.ground(), point); depth > 0.0F) {
            const glm::vec3 water = glm::mix(shallows_colour, deeps_colour, depth / (depth + 6.0F));
            colour = glm::mix(colour, water, depth / std::max(rise, depth));
        }
        const glm::u8vec3 bytes = glm::min(colour, 255.0F);
        return Colour{bytes.r, bytes.g, bytes.b};
    });
}

}  // namespace wend
