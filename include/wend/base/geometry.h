#pragma once

#include <limits>
#include <span>
#include <vector>

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>

// Points on the map are (x east, y south), so the map's y is the world's Z.

namespace wend {

using Polyline = std::vector<glm::vec2>;

/// A closed polyline whose first point is not repeated. Around solid ground it has a positive
/// `signed_area`, which is clockwise on the map; around a hole, a negative one.
using Ring = std::vector<glm::vec2>;

/// Rings that do not cross one another, and together bound a region.
using Outlines = std::vector<Ring>;

/// An upright rectangle. A default one is empty, and grows by `include`.
struct Bounds {
    glm::vec2 low{std::numeric_limits<float>::max()};
    glm::vec2 high{std::numeric_limits<float>::lowest()};

    [[nodiscard]] bool empty() const { return low.x > high.x; }
    [[nodiscard]] glm::vec2 size() const { return high - low; }
    [[nodiscard]] glm::vec2 centre() const { return (low + high) / 2.0F; }
    [[nodiscard]] float longest_side() const { return glm::max(size().x, size().y); }
    [[nodiscard]] Bounds grown(float margin) const { return {low - margin, high + margin}; }
    [[nodiscard]] Ring corners() const { return {low, {high.x, low.y}, high, {low.x, high.y}}; }

    [[nodiscard]] bool contains(glm::vec2 point) const {
        return point.x >= low.x && point.y >= low.y && point.x <= high.x && point.y <= high.y;
    }
    [[nodiscard]] bool overlaps(const Bounds& other) const {
        return low.x <= other.high.x && other.low.x <= high.x && low.y <= other.high.y &&
               other.low.y <= high.y;
    }
    void include(glm::vec2 point) {
        low = glm::min(low, point);
        high = glm::max(high, point);
    }

    bool operator==(const Bounds&) const = default;
};

/// Where something with a frame of its own stands on the map.
struct Placement {
    glm::vec2 centre{0.0F};  ///< Metres east and south.
    float degrees = 0.0F;    ///< Clockwise, seen from above.

    [[nodiscard]] glm::vec2 turn(glm::vec2 direction) const;
    [[nodiscard]] glm::vec2 to_map(glm::vec2 local) const { return centre + turn(local); }
    [[nodiscard]] glm::vec2 to_local(glm::vec2 on_map) const;
    [[nodiscard]] Polyline to_map(Polyline local) const;

    bool operator==(const Placement&) const = default;
};

/// A placement with its sine and cosine worked out, for where it is applied many times.
struct RigidTransform {
    RigidTransform(const Placement& placement = {});

    [[nodiscard]] glm::vec2 turn(glm::vec2 direction) const {
        return east * direction.x + glm::vec2(-east.y, east.x) * direction.y;
    }
    [[nodiscard]] glm::vec2 to_map(glm::vec2 local) const { return centre + turn(local); }
    [[nodiscard]] glm::vec2 to_local(glm::vec2 on_map) const {
        const glm::vec2 offset = on_map - centre;
        return {glm::dot(offset, east), east.x * offset.y - east.y * offset.x};
    }

    glm::vec2 centre;
    glm::vec2 east;
};

[[nodiscard]] inline float cross(glm::vec2 a, glm::vec2 b) {
    return a.x * b.y - a.y * b.x;
}

/// Turns `direction` a quarter clockwise on the map, so that east becomes south.
[[nodiscard]] inline glm::vec2 quarter_turn(glm::vec2 direction) {
    return {-direction.y, direction.x};
}

/// The unit vector `turns` of a full circle clockwise from east. Unlike libm's sine and cosine,
/// it gives the same bits on every processor.
[[nodiscard]] glm::vec2 direction_at(float turns);

/// This is the inverse of `direction_at`. The result is from 0 up to but excluding 1.
[[nodiscard]] float turns_of(glm::vec2 direction);

/// Gives `a` or `b` exactly when that is the nearest point.
[[nodiscard]] inline glm::vec2 nearest_on_segment(glm::vec2 point, glm::vec2 a, glm::vec2 b) {
    const glm::vec2 along = b - a;
    const float reach = glm::dot(point - a, along);
    const float length_squared = glm::dot(along, along);
    if (reach <= 0.0F) {
        return a;
    }
    return reach >= length_squared ? b : a + along * (reach / length_squared);
}

[[nodiscard]] Bounds bounds_of(std::span<const glm::vec2> points);
[[nodiscard]] Bounds bounds_of(const Outlines& outlines);
[[nodiscard]] float signed_area(const Ring& ring);
[[nodiscard]] float length_of(const Polyline& line);
[[nodiscard]] bool encloses(const Ring& ring, glm::vec2 point);
[[nodiscard]] bool encloses(const Outlines& outlines, glm::vec2 point);
[[nodiscard]] glm::vec2 nearest_on_ring(const Ring& ring, glm::vec2 point);

/// The distance is zero inside the ring.
[[nodiscard]] float distance_outside(const Ring& ring, glm::vec2 point);

[[nodiscard]] Ring convex_hull(std::vector<glm::vec2> points);

/// The same line with points added, so that no two neighbours are more than `step` apart.
[[nodiscard]] Polyline subdivided(const Polyline& line, float step);

/// The same line, to within `tolerance`, with fewer points (Douglas and Peucker, 1973).
[[nodiscard]] Polyline simplified(const Polyline& line, float tolerance);

/// Moves each point but the two ends toward its neighbours, `passes` times.
[[nodiscard]] Polyline smoothed(Polyline line, int passes);

/// `ring` as a line that ends where it began.
[[nodiscard]] Polyline closed(Ring ring);

[[nodiscard]] Polyline scaled(Polyline line, float factor);
[[nodiscard]] Outlines scaled(Outlines outlines, float factor);

}  // namespace wend
