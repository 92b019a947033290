#include "wend/footprint/footbridge.h"

#include <algorithm>
#include <cmath>

namespace wend {
namespace {

// These are rise over run.
constexpr float steepest_flight = 0.8F;
constexpr float gentlest_flight = 0.6F;

Ring rectangle_on(const Footbridge& bridge, const Bounds& own) {
    Ring ring = own.corners();
    for (glm::vec2& corner : ring) {
        corner = bridge.from_own(corner);
    }
    return ring;
}

// These two take a segment in the bridge's own frame.

bool runs_along(const Footbridge& bridge, glm::vec2 from, glm::vec2 to) {
    return from.x != to.x && std::max(std::abs(from.y), std::abs(to.y)) < 0.1F * bridge.half_width;
}

/// Returns the shares of its length at which it enters and leaves the ground under the deck.
std::pair<float, float> shares_under(const Footbridge& bridge, glm::vec2 from, glm::vec2 to) {
    const glm::vec2 half(bridge.half_span, bridge.half_width);
    std::pair shares(0.0F, 1.0F);
    for (const int axis : {0, 1}) {
        const float way = to[axis] == from[axis] ? 1e-9F : to[axis] - from[axis];
        const float low = (-half[axis] - from[axis]) / way;
        const float high = (half[axis] - from[axis]) / way;
        shares = {std::max(shares.first, std::min(low, high)),
                  std::min(shares.second, std::max(low, high))};
    }
    return shares;
}

}  // namespace

float Footbridge::height_at(float own_x) const {
    return rise * std::clamp((reach() - std::abs(own_x)) / run, 0.0F, 1.0F);
}

float Footbridge::riser_at(int step) const {
    return reach() - run * (static_cast<float>(step) + 0.5F) / steps;
}

Ring Footbridge::outline() const {
    return rectangle_on(*this, {{-reach(), -half_width}, {reach(), half_width}});
}

Outlines Footbridge::symbol(float width) const {
    Outlines rings;
    const float inner = half_width - width;
    for (const float side : {-1.0F, 1.0F}) {
        const float middle = side * (half_width - width / 2.0F);
        rings.push_back(rectangle_on(
            *this, {{-reach(), middle - width / 2.0F}, {reach(), middle + width / 2.0F}}));
        // The steps are drawn short, so that nobody takes them for walls.
        for (int step = 1; step < steps; step += 3) {
            const glm::vec2 half(std::min(width / 4.0F, run / steps / 2.0F), 0.6F * inner);
            const glm::vec2 at(side * riser_at(step), 0.0F);
            rings.push_back(rectangle_on(*this, {at - half, at + half}));
        }
    }
    return rings;
}

int cells_in_a_flight(float spacing, const WallSettings& walls) {
    const float cells =
        (Footbridge::rise / steepest_flight - walls.thickness) / (spacing * walls.pitch());
    // A maze that nobody can walk is only for printing, where one cell shows the steps well.
    return walls.corridor < body_width ? 1 : std::max(static_cast<int>(std::ceil(cells)), 1);
}

Footbridge footbridge_over(glm::vec2 centre, glm::vec2 step, int flight,
                           const WallSettings& walls) {
    const float spacing = glm::length(step) * walls.pitch();
    return {centre * walls.pitch(), glm::normalize(step), walls.corridor / 2.0F,
            (spacing - walls.thickness) / 2.0F,
            std::min(static_cast<float>(flight) * spacing + walls.thickness,
                     Footbridge::rise / gentlest_flight)};
}

Footbridges::Footbridges(std::vector<Footbridge> bridges) : all_(std::move(bridges)) {
    for (std::size_t i = 0; i < all_.size(); ++i) {
        index_.add(all_[i].centre, i);
        farthest_corner_ =
            std::max(farthest_corner_, std::hypot(all_[i].reach(), all_[i].half_width));
    }
}

/// Returns those that a segment may touch, in its order.
std::vector<const Footbridge*> Footbridges::along(glm::vec2 from, glm::vec2 to) const {
    std::vector<const Footbridge*> found;
    index_.for_each_near((from + to) / 2.0F, glm::distance(from, to) / 2.0F + farthest_corner_,
                         [&](std::size_t index, float) { found.push_back(&all_[index]); });
    std::ranges::sort(found, {}, [&](const Footbridge* bridge) {
        return glm::dot(bridge->centre - from, to - from);
    });
    return found;
}

std::vector<glm::vec3> Footbridges::lifted(const Polyline& line) const {
    std::vector<glm::vec3> points;
    for (std::size_t i = 0; i < line.size(); ++i) {
        float height = 0.0F;
        for (const Footbridge* const bridge :
             i > 0 ? along(line[i - 1], line[i]) : std::vector<const Footbridge*>{}) {
            const glm::vec2 from = bridge->to_own(line[i - 1]);
            const glm::vec2 to = bridge->to_own(line[i]);
            if (!runs_along(*bridge, from, to)) {
                continue;
            }
            const float way = to.x > from.x ? 1.0F : -1.0F;
            for (const float bend :
                 {-bridge->reach(), -bridge->half_span, bridge->half_span, bridge->reach()}) {
                if (way * from.x < bend && bend < way * to.x) {
                    const glm::vec2 at = bridge->from_own({way * bend, 0.0F});
                    points.emplace_back(at.x, bridge->height_at(bend), at.y);
                }
            }
            height = std::max(height, bridge->height_at(to.x));
        }
        points.emplace_back(line[i].x, height, line[i].y);
    }
    return points;
}

std::vector<Polyline> Footbridges::seen_from_above(const Polyline& line) const {
    std::vector<Polyline> parts(1);
    for (std::size_t i = 0; i < line.size(); ++i) {
        bool ends_hidden = false;
        for (const Footbridge* const bridge :
             i > 0 ? along(line[i - 1], line[i]) : std::vector<const Footbridge*>{}) {
            const glm::vec2 from = bridge->to_own(line[i - 1]);
            const glm::vec2 to = bridge->to_own(line[i]);
            const auto [enters, leaves] = shares_under(*bridge, from, to);
            if (enters >= leaves || runs_along(*bridge, from, to)) {
                continue;
            }
            if (enters > 0.0F) {
                parts.back().push_back(glm::mix(line[i - 1], line[i], enters));
            }
            ends_hidden = leaves == 1.0F;
            parts.push_back(ends_hidden ? Polyline{}
                                        : Polyline{glm::mix(line[i - 1], line[i], leaves)});
        }
        if (!ends_hidden) {
            parts.back().push_back(line[i]);
        }
    }
    std::erase_if(parts, [](const Polyline& part) { return part.empty(); });
    return parts;
}

}  // namespace wend
