#include "wend/base/geometry.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <tuple>
#include <utility>

namespace wend {

glm::vec2 direction_at(float turns) {
    // This sums Taylor series about the nearest axis, which is at most an eighth of a turn away.
    const double quarters = std::floor(turns * 4.0 + 0.5);
    const double angle = (turns - quarters / 4.0) * 2.0 * std::numbers::pi;
    double sine = 1.0;
    double cosine = 1.0;
    for (int power = 12; power > 0; power -= 2) {
        sine = 1.0 - sine * angle * angle / (power * (power + 1));
        cosine = 1.0 - cosine * angle * angle / (power * (power - 1));
    }
    glm::vec2 direction(cosine, sine * angle);
    for (auto left = static_cast<int>(quarters - 4.0 * std::floor(quarters / 4.0)); left > 0;
         --left) {
        direction = quarter_turn(direction);
    }
    return direction;
}

float turns_of(glm::vec2 direction) {
    const float turns = std::atan2(direction.y, direction.x) / (2.0F * std::numbers::pi_v<float>);
    return turns < 0.0F ? std::min(turns + 1.0F, std::nextafter(1.0F, 0.0F)) : turns;
}

RigidTransform::RigidTransform(const Placement& placement)
    : centre(placement.centre), east(direction_at(placement.degrees / 360.0F)) {}

glm::vec2 Placement::turn(glm::vec2 direction) const {
    return RigidTransform(*this).turn(direction);
}

glm::vec2 Placement::to_local(glm::vec2 on_map) const {
    return Placement{.degrees = -degrees}.turn(on_map - centre);
}

Polyline Placement::to_map(Polyline local) const {
    for (glm::vec2& point : local) {
        point = to_map(point);
    }
    return local;
}

Bounds bounds_of(std::span<const glm::vec2> points) {
    Bounds bounds;
    for (const glm::vec2 point : points) {
        bounds.include(point);
    }
    return bounds;
}

Bounds bounds_of(const Outlines& outlines) {
    Bounds bounds;
    for (const Ring& ring : outlines) {
        for (const glm::vec2 point : ring) {
            bounds.include(point);
        }
    }
    return bounds;
}

float signed_area(const Ring& ring) {
    double twice = 0.0;
    for (std::size_t i = 2; i < ring.size(); ++i) {
        twice += cross(ring[i - 1] - ring[0], ring[i] - ring[0]);
    }
    return static_cast<float>(twice / 2.0);
}

float length_of(const Polyline& line) {
    double length = 0.0;
    for (std::size_t i = 1; i < line.size(); ++i) {
        length += glm::distance(line[i - 1], line[i]);
    }
    return static_cast<float>(length);
}

bool encloses(const Ring& ring, glm::vec2 point) {
    bool inside = false;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const glm::vec2 a = ring[i];
        const glm::vec2 b = ring[(i + 1) % ring.size()];
        if ((a.y > point.y) != (b.y > point.y) &&
            point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x)) {
            inside = !inside;
        }
    }
    return inside;
}

bool encloses(const Outlines& outlines, glm::vec2 point) {
    const auto around = [&](const Ring& ring) { return encloses(ring, point); };
    return std::ranges::count_if(outlines, around) % 2 == 1;
}

glm::vec2 nearest_on_ring(const Ring& ring, glm::vec2 point) {
    glm::vec2 nearest = ring.front();
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const glm::vec2 on_edge = nearest_on_segment(point, ring[i], ring[(i + 1) % ring.size()]);
        if (glm::distance(on_edge, point) < glm::distance(nearest, point)) {
            nearest = on_edge;
        }
    }
    return nearest;
}

float distance_outside(const Ring& ring, glm::vec2 point) {
    return encloses(ring, point) ? 0.0F : glm::distance(point, nearest_on_ring(ring, point));
}

// This is Andrew's monotone chain algorithm (1979).
Ring convex_hull(std::vector<glm::vec2> points) {
    std::ranges::sort(points, {}, [](glm::vec2 point) { return std::tuple(point.x, point.y); });
    Ring hull;
    for (int half = 0; half < 2 && !points.empty(); ++half) {
        const std::size_t fixed = hull.size();
        for (const glm::vec2 point : points) {
            while (hull.size() >= fixed + 2 &&
                   cross(hull.back() - hull[hull.size() - 2], point - hull.back()) <= 0.0F) {
                hull.pop_back();
            }
            hull.push_back(point);
        }
        hull.pop_back();
        std::ranges::reverse(points);
    }
    return hull;
}

Polyline subdivided(const Polyline& line, float step) {
    Polyline result;
    for (std::size_t i = 1; i < line.size(); ++i) {
        const auto pieces = static_cast<int>(std::ceil(glm::distance(line[i - 1], line[i]) / step));
        for (int piece = 0; piece < pieces; ++piece) {
            const float share = static_cast<float>(piece) / static_cast<float>(pieces);
            result.push_back(line[i - 1] + (line[i] - line[i - 1]) * share);
        }
    }
    if (!line.empty()) {
        result.push_back(line.back());
    }
    return result;
}

Polyline simplified(const Polyline& line, float tolerance) {
    if (line.size() < 3) {
        return line;
    }
    Polyline result{line.front()};
    std::size_t first = 0;
    std::vector<std::size_t> ends{line.size() - 1};
    while (!ends.empty()) {
        const std::size_t last = ends.back();
        std::size_t farthest = first;
        float most = tolerance;
        for (std::size_t i = first + 1; i < last; ++i) {
            const float off =
                glm::distance(line[i], nearest_on_segment(line[i], line[first], line[last]));
            if (off > most) {
                most = off;
                farthest = i;
            }
        }
        if (farthest == first) {
            result.push_back(line[last]);
            first = last;
            ends.pop_back();
        } else {
            ends.push_back(farthest);
        }
    }
    return result;
}

Polyline smoothed(Polyline line, int passes) {
    for (int pass = 0; pass < passes && line.size() > 2; ++pass) {
        glm::vec2 before = line.front();
        for (std::size_t i = 1; i + 1 < line.size(); ++i) {
            before = std::exchange(line[i], (before + 2.0F * line[i] + line[i + 1]) / 4.0F);
        }
    }
    return line;
}

Polyline closed(Ring ring) {
    if (!ring.empty()) {
        ring.push_back(ring.front());
    }
    return ring;
}

Polyline scaled(Polyline line, float factor) {
    for (glm::vec2& point : line) {
        point *= factor;
    }
    return line;
}

Outlines scaled(Outlines outlines, float factor) {
    for (Ring& ring : outlines) {
        ring = scaled(std::move(ring), factor);
    }
    return outlines;
}

}  // namespace wend
