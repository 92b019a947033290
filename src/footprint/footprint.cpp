#include "wend/footprint/footprint.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace wend {
namespace {

/// Rounding to millimetres can reverse a face that is shorter than this many metres.
constexpr float shortest_sure_face = 0.01F;

}  // namespace

Footprint::Footprint(Outlines walls, Outlines ground)
    : walls_(std::move(walls)), ground_(std::move(ground)), bounds_(bounds_of(ground_)) {
    if (!walls_.empty()) {
        const Bounds of_walls = bounds_of(walls_);
        bounds_.include(of_walls.low);
        bounds_.include(of_walls.high);
        index_segments();
    }
}

void Footprint::index_segments() {
    std::size_t count = 0;
    for (const Ring& ring : walls_) {
        count += ring.size();
    }
    // The buckets are sized to hold a handful of segments each.
    const glm::vec2 extent = bounds_.size();
    const float side =
        std::max(2.0F * std::sqrt(extent.x * extent.y / static_cast<float>(count)), 0.5F);
    buckets_ = {bounds_.low, side, glm::ivec2(extent / side) + 1};

    const auto for_each_entry = [&](auto&& enter) {
        for (const Ring& ring : walls_) {
            for (std::size_t i = 0; i < ring.size(); ++i) {
                const Segment segment{ring[i], ring[(i + 1) % ring.size()]};
                for_each_place(
                    buckets_.pixel_at(glm::min(segment.from, segment.to)),
                    buckets_.pixel_at(glm::max(segment.from, segment.to)) + 1,
                    [&](glm::ivec2 at) { enter(at.y * buckets_.size.x + at.x, segment); });
            }
        }
    };
    bucket_starts_.resize(static_cast<std::size_t>(buckets_.size.x) * buckets_.size.y + 1);
    for_each_entry([&](int bucket, const Segment&) { ++bucket_starts_[bucket]; });
    std::partial_sum(bucket_starts_.begin(), bucket_starts_.end(), bucket_starts_.begin());
    segments_.resize(bucket_starts_.back());
    for_each_entry(
        [&](int bucket, const Segment& segment) { segments_[--bucket_starts_[bucket]] = segment; });
}

bool Footprint::enclosed(glm::vec2 point) const {
    if (!bounds_.contains(point)) {
        return false;
    }
    bool inside = false;
    for (glm::ivec2 at = buckets_.pixel_at(point); at.x < buckets_.size.x; ++at.x) {
        const int bucket = at.y * buckets_.size.x + at.x;
        for (auto i = bucket_starts_[bucket]; i < bucket_starts_[bucket + 1]; ++i) {
            const auto& [from, to] = segments_[i];
            if ((from.y > point.y) != (to.y > point.y)) {
                // A face in several buckets counts in the one where it is crossed.
                const float x = std::lerp(from.x, to.x, (point.y - from.y) / (to.y - from.y));
                inside = inside != (x > point.x && buckets_.pixel_at({x, point.y}).x == at.x);
            }
        }
    }
    return inside;
}

std::optional<Footprint::Nearest> Footprint::nearest_wall(glm::vec2 point) const {
    if (segments_.empty()) {
        return std::nullopt;
    }
    Nearest nearest{point, std::numeric_limits<float>::max()};
    float depth = 0.0F;  // How far behind the nearest face's line the point lies.
    float to_unsure_face = nearest.distance;
    const auto search = [&](glm::ivec2 at) {
        const int bucket = at.y * buckets_.size.x + at.x;
        for (auto i = bucket_starts_[bucket]; i < bucket_starts_[bucket + 1]; ++i) {
            const auto& [from, to] = segments_[i];
            const glm::vec2 on_face = nearest_on_segment(point, from, to);
            const float distance = glm::distance(on_face, point);
            if (glm::dot(to - from, to - from) < shortest_sure_face * shortest_sure_face) {
                to_unsure_face = std::min(to_unsure_face, distance);
            }
            // Distances that differ by less than this may differ only by rounding.
            const float tie = 1e-5F * distance;
            if (distance - tie > nearest.distance) {
                continue;
            }
            // Two faces tie at a corner, and only the one more square to the point is sure to
            // tell inside from outside.
            const float behind = cross(glm::normalize(to - from), point - from);
            if (distance + tie < nearest.distance || std::abs(behind) > std::abs(depth)) {
                nearest = {on_face, distance};
                depth = behind;
            }
        }
    };

    const glm::ivec2 home = buckets_.pixel_at(glm::clamp(point, bounds_.low, bounds_.high));
    for (int reach = 1;; reach *= 2) {
        const glm::ivec2 first = glm::max(home - reach, 0);
        const glm::ivec2 end = glm::min(home + reach + 1, buckets_.size);
        for_each_place(first, end, search);
        if (nearest.distance <= static_cast<float>(reach) * buckets_.step ||
            end - first == buckets_.size) {
            const bool sure = to_unsure_face > nearest.distance + shortest_sure_face;
            const bool inside = sure ? depth > 0.0F : enclosed(point);
            return Nearest{nearest.point, inside ? -nearest.distance : nearest.distance};
        }
    }
}

bool Footprint::in_wall(glm::vec2 point) const {
    const auto nearest = bounds_.contains(point) ? nearest_wall(point) : std::nullopt;
    return nearest && nearest->distance < 0.0F;
}

}  // namespace wend
