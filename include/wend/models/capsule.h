#pragma once

#include "wend/base/geometry.h"

namespace wend {

/// All of the map that is within `radius` of a segment.
struct Capsule {
    glm::vec2 from{0.0F};
    glm::vec2 to{0.0F};
    float radius = 0.0F;

    [[nodiscard]] glm::vec2 centre() const { return (from + to) / 2.0F; }
    /// Returns the metres from its centre to its farthest point.
    [[nodiscard]] float reach() const { return glm::distance(from, to) / 2.0F + radius; }
    /// The distance is negative inside it.
    [[nodiscard]] float distance_to(glm::vec2 point) const {
        return glm::distance(point, nearest_on_segment(point, from, to)) - radius;
    }
    /// Returns the point of its segment that is nearest to the other's.
    [[nodiscard]] glm::vec2 nearest_to(const Capsule& other) const;
    /// The gap is negative where they overlap.
    [[nodiscard]] float gap_to(const Capsule& other) const {
        return other.distance_to(nearest_to(other)) - radius;
    }
    [[nodiscard]] Capsule placed(const RigidTransform& placement, float scale) const {
        return {placement.to_map(scale * from), placement.to_map(scale * to), scale * radius};
    }

    bool operator==(const Capsule&) const = default;
};

/// Returns a capsule along one axis of the map that holds all of `capsules`.
[[nodiscard]] Capsule capsule_round(std::span<const Capsule> capsules);

}  // namespace wend
