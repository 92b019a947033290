#pragma once

#include <cstdint>
#include <unordered_map>
#include <utility>
#include <vector>

#include "wend/base/geometry.h"
#include "wend/base/grid.h"

namespace wend {

/// Items at points of the map, kept in square buckets so that those near a place are found fast.
template <typename Item>
class PointIndex {
public:
    /// Searches are fastest when `bucket_side` is about the reach that they ask for.
    explicit PointIndex(float bucket_side) : side_(bucket_side) {}

    void add(glm::vec2 at, Item item) {
        buckets_[key_of(bucket_at(at))].emplace_back(at, std::move(item));
        bounds_.include(at);
    }

    /// Calls `visit` with each item within `reach` of `point`, and its distance.
    template <typename Visit>
    void for_each_near(glm::vec2 point, float reach, Visit&& visit) const {
        if (bounds_.empty()) {
            return;
        }
        const glm::ivec2 first = bucket_at(glm::max(point - reach, bounds_.low));
        const glm::ivec2 last = bucket_at(glm::min(point + reach, bounds_.high));
        for_each_place(first, last + 1, [&](glm::ivec2 bucket) {
            const auto found = buckets_.find(key_of(bucket));
            if (found == buckets_.end()) {
                return;
            }
            for (const auto& [at, item] : found->second) {
                if (const float distance = glm::distance(at, point); distance <= reach) {
                    visit(item, distance);
                }
            }
        });
    }

private:
    [[nodiscard]] glm::ivec2 bucket_at(glm::vec2 point) const { return glm::floor(point / side_); }

    [[nodiscard]] static std::int64_t key_of(glm::ivec2 bucket) {
        return std::int64_t{bucket.y} * 0x1'0000'0000 + bucket.x;
    }

    float side_;
    Bounds bounds_;
    std::unordered_map<std::int64_t, std::vector<std::pair<glm::vec2, Item>>> buckets_;
};

}  // namespace wend
