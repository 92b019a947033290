#include "land/outflow.h"

#include <cmath>

namespace wend {
namespace {

constexpr float least_fall = 0.002F;
constexpr float valley_side = 0.42F;

/// Returns the direction away from `map`, from a point on or near its edge.
glm::vec2 away_from(const Bounds& map, glm::vec2 point) {
    const Bounds inner = map.grown(-0.2F * std::min(map.size().x, map.size().y));
    return glm::normalize(point - glm::clamp(point, inner.low, inner.high));
}

}  // namespace

std::vector<Outlet> outlets_of(const Land& land) {
    const Bounds map = land.ground().bounds();
    std::vector<Outlet> outlets;
    for (const River& river : land.water().rivers) {
        const River::Point& last = river.points.back();
        if (river.end == River::End::edge) {
            const glm::vec2 inside = glm::min(last.at - map.low, map.high - last.at);
            const int axis = inside.x < inside.y ? 0 : 1;
            Outlet outlet{last.at, glm::vec2(0.0F), last.level, last.width(), last.depth()};
            const bool is_far = last.at[axis] > map.centre()[axis];
            outlet.at[axis] = is_far ? map.high[axis] : map.low[axis];
            outlet.heading[axis] = is_far ? 1.0F : -1.0F;
            outlets.push_back(outlet);
        }
    }
    return outlets;
}

Outflow::Outflow(const Outlet& outlet, const Bounds& map, const HeightAt& hills, float sea_level)
    : points_{{outlet.at, outlet.heading, outlet.level, outlet.width}},
      depth_(outlet.depth),
      widest_valley_(0.5F * map.longest_side()) {
    constexpr int steps = 72;
    const float size = map.longest_side();
    for (int step = 0; step < steps && points_.back().level > sea_level; ++step) {
        const Point& last = points_.back();
        const float share = static_cast<float>(step + 1) / steps;
        const float stride = size * (0.006F + 0.04F * share);
        const glm::vec2 right = quarter_turn(last.heading);
        const glm::vec2 ahead = last.at + 4.0F * stride * last.heading;
        const float lean =
            (hills(ahead - 2.0F * stride * right) - hills(ahead + 2.0F * stride * right)) /
            (4.0F * stride);
        const float meander = 0.26F * direction_at(6.0F * share).y;
        const glm::vec2 heading =
            glm::normalize(last.heading + right * (std::clamp(lean, -0.2F, 0.2F) + meander) +
                           0.25F * away_from(map, last.at));
        const glm::vec2 at = last.at + stride * heading;
        points_.push_back(
            {at, heading,
             std::max(std::min(last.level - least_fall * stride, hills(at)), sea_level),
             outlet.width * (1.0F + 1.5F * share) * glm::smoothstep(1.001F, 0.85F, share)});
        reach_.include(at);
    }
    reach_.include(outlet.at);
    reach_ = reach_.grown(widest_valley_);
}

Outflow::Valley Outflow::valley_at(glm::vec2 point, float height, float grain) const {
    if (!reach_.contains(point)) {
        return {height, 0.0F};
    }
    float squared = widest_valley_ * widest_valley_;
    float width = 0.0F;
    // It is blended over every reach, or a valley's side would step where another reach is the
    // nearest.
    float levels = 0.0F;
    float weights = 0.0F;
    for (std::size_t i = 1; i < points_.size(); ++i) {
        const Point& from = points_[i - 1];
        const Point& to = points_[i];
        const glm::vec2 offset = point - nearest_on_segment(point, from.at, to.at);
        const float here = glm::dot(offset, offset);
        const float weight = 1.0F / ((here + 1.0F) * (here + 1.0F));
        levels += weight * to.level;
        weights += weight;
        if (here < squared) {
            squared = here;
            width = from.width;
        }
    }
    const float level = weights > 0.0F ? levels / weights : height;
    const float aside = std::max(std::sqrt(squared) - 0.5F * width - 0.8F * grain, 0.0F);
    const float bank = 3.0F * grain;
    const float floor = level - 0.5F * depth_ + valley_side * aside * aside / (aside + bank);
    const float dampness = glm::smoothstep(bank, 0.0F, aside);
    const float cut =
        glm::mix(std::min(height, floor), height,
                 glm::smoothstep(0.3F * widest_valley_, widest_valley_, std::sqrt(squared)));
    return {glm::mix(cut, floor, dampness), dampness,
            width > 0.0F && std::sqrt(squared) < 0.5F * width + 0.6F * grain};
}

void Outflow::add_surface(Mesh& mesh) const {
    constexpr std::array<glm::vec2, 4> section{
        {{-0.6F, 0.0F}, {-0.4F, 1.0F}, {0.4F, 1.0F}, {0.6F, 0.0F}}};
    constexpr float speed = 0.6F;
    for (const Point& point : points_) {
        for (const glm::vec2 share : section) {
            const glm::vec2 at = point.at + quarter_turn(point.heading) * share.x * point.width;
            const std::uint32_t last = mesh.add({.position = {at.x, point.level, at.y},
                                                 .floor = point.level - share.y * depth_,
                                                 .uv = speed * point.heading});
            if (&point != &points_.front() && share != section.front()) {
                mesh.add_quad(last - 5, last - 4, last, last - 1);
            }
        }
    }
}

}  // namespace wend
