#include "wend/terrain/heightfield.h"

#include <algorithm>
#include <cmath>

namespace wend {

std::array<Heightfield::Corner, 3> Heightfield::triangle_at(glm::vec2 point) const {
    const glm::vec2 place =
        glm::clamp(point / spacing, glm::vec2(0.0F), glm::vec2(heights.size() - 1));
    const glm::ivec2 square = glm::min(glm::ivec2(place), heights.size() - 2);
    const glm::vec2 within = place - glm::vec2(square);
    const glm::ivec2 east = square + grid_sides[0];
    const glm::ivec2 south = square + grid_sides[1];
    const float beyond = within.x + within.y - 1.0F;
    if (beyond <= 0.0F) {
        return {{{square, -beyond}, {east, within.x}, {south, within.y}}};
    }
    return {{{square + 1, beyond}, {south, 1.0F - within.x}, {east, 1.0F - within.y}}};
}

float Heightfield::height_at(glm::vec2 point) const {
    // The sum is taken relative to one corner, so that level ground gives exactly its own height.
    const auto [a, b, c] = triangle_at(point);
    const float base = heights[a.sample];
    return base + (heights[b.sample] - base) * b.weight + (heights[c.sample] - base) * c.weight;
}

float Heightfield::steepness_at(glm::vec2 point, float run) const {
    const auto rise = [&](glm::vec2 way) {
        return height_at(point + way) - height_at(point - way);
    };
    return glm::length(glm::vec2(rise({run / 2.0F, 0.0F}), rise({0.0F, run / 2.0F}))) / run;
}

glm::vec2 Heightfield::slope_at(glm::ivec2 sample) const {
    const glm::ivec2 low = glm::max(sample - 1, 0);
    const glm::ivec2 high = glm::min(sample + 1, heights.size() - 1);
    const glm::vec2 rise(heights[{high.x, sample.y}] - heights[{low.x, sample.y}],
                         heights[{sample.x, high.y}] - heights[{sample.x, low.y}]);
    return rise / (glm::vec2(high - low) * spacing);
}

glm::vec3 Heightfield::normal_at(glm::ivec2 sample) const {
    const glm::vec2 slope = slope_at(sample);
    return glm::normalize(glm::vec3(-slope.x, 1.0F, -slope.y));
}

std::optional<glm::vec3> Heightfield::hit(glm::vec3 from, glm::vec3 direction) const {
    // The three coordinates are in squares. They are the column, the row, and their sum, which is a
    // whole number along the diagonals.
    const glm::dvec3 start = glm::dvec3(from.x, from.z, double{from.x} + from.z) / double{spacing};
    const glm::dvec3 pace =
        glm::dvec3(direction.x, direction.z, double{direction.x} + direction.z) / double{spacing};
    double travelled = 0.0;
    double end = 10.0 * max_map_size;
    for (const int axis : {0, 1}) {
        const double last = heights.size()[axis] - 1;
        if (pace[axis] != 0.0) {
            const double to_first = -start[axis] / pace[axis];
            const double to_last = (last - start[axis]) / pace[axis];
            travelled = std::max(travelled, std::min(to_first, to_last));
            end = std::min(end, std::max(to_first, to_last));
        } else if (start[axis] < 0.0 || start[axis] > last) {
            return std::nullopt;
        }
    }

    const auto point_at = [&](double distance) {
        return glm::dvec3(from) + glm::dvec3(direction) * distance;
    };
    const auto above = [&](double distance) {
        const glm::dvec3 point = point_at(distance);
        return point.y - height_at({point.x, point.z});
    };
    // From one triangle's edge to the next, the ray's height above the ground is linear.
    for (double before = above(travelled); travelled < end && before >= 0.0;) {
        double next = end;
        for (const int axis : {0, 1, 2}) {
            if (pace[axis] != 0.0) {
                const double along = (start[axis] + pace[axis] * travelled) * glm::sign(pace[axis]);
                const double ahead = std::floor(along + 1e-6) + 1.0 - along;
                next = std::min(next, travelled + ahead / std::abs(pace[axis]));
            }
        }
        const double after = above(next);
        if (after < 0.0) {
            return point_at(glm::mix(travelled, next, before / (before - after)));
        }
        travelled = next;
        before = after;
    }
    return std::nullopt;
}

}  // namespace wend
