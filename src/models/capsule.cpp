#include "wend/models/capsule.h"

#include <algorithm>
#include <array>

namespace wend {

glm::vec2 Capsule::nearest_to(const Capsule& other) const {
    const glm::vec2 along = other.to - other.from;
    const float first = cross(along, from - other.from);
    const float last = cross(along, to - other.from);
    const glm::vec2 crossing =
        first * last < 0.0F ? glm::mix(from, to, first / (first - last)) : from;
    const std::array points{crossing, to, from, nearest_on_segment(other.from, from, to),
                            nearest_on_segment(other.to, from, to)};
    return std::ranges::min(points, {}, [&](glm::vec2 point) { return other.distance_to(point); });
}

Capsule capsule_round(std::span<const Capsule> capsules) {
    Bounds bounds;
    for (const Capsule& capsule : capsules) {
        bounds.include(glm::min(capsule.from, capsule.to) - capsule.radius);
        bounds.include(glm::max(capsule.from, capsule.to) + capsule.radius);
    }
    const glm::vec2 half = bounds.size() / 2.0F;
    const glm::vec2 along = half - std::min(half.x, half.y);
    const Capsule axis{bounds.centre() - along, bounds.centre() + along};

    float radius = 0.0F;
    for (const Capsule& capsule : capsules) {
        radius = std::max({radius, axis.distance_to(capsule.from) + capsule.radius,
                           axis.distance_to(capsule.to) + capsule.radius});
    }
    return {axis.from, axis.to, radius};
}

}  // namespace wend
