#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "wend/base/task.h"

namespace wend {

/// What a search has still to look at, in buckets of nearly equal rank (Dial, 1969). A bucket is
/// not sorted, so something may be looked at again when its cost falls. That is far cheaper than a
/// heap, and the costs end up the same.
class Frontier {
public:
    struct Entry {
        std::uint32_t number;
        float cost;
    };

    /// `width` is a bucket's, and is best about the cost of a link.
    explicit Frontier(float width) : per_rank_(1.0F / width) {}

    /// `rank` may not be less than that of the bucket in hand.
    void push(Entry entry, float rank) {
        const std::size_t bucket = std::max(bucket_of(rank), next_);
        if (bucket >= buckets_.size()) {
            buckets_.resize(bucket + 1);
        }
        buckets_[bucket].push_back(entry);
    }

    /// Gives `visit` a batch at a time, until nothing is left that ranks below `limit`, which
    /// `visit` may lower.
    template <typename Visit>
    void drain(const float& limit, const Task& task, Visit&& visit) {
        while (next_ < buckets_.size() && next_ <= bucket_of(limit)) {
            throw_if_cancelled(task.stop());
            const std::vector<Entry> bucket = std::move(buckets_[next_]);
            for (std::size_t first = 0; first < bucket.size(); first += batch_size) {
                visit(
                    std::span(bucket).subspan(first, std::min(batch_size, bucket.size() - first)));
            }
            next_ += bucket.empty() ? 1 : 0;
        }
    }

private:
    /// Few enough that what is fetched for the first is still in the cache after the last.
    static constexpr std::size_t batch_size = 64;

    /// Only absurd costs reach the last, where they are merely slow.
    static constexpr float last_bucket = 1 << 20;

    [[nodiscard]] std::size_t bucket_of(float rank) const {
        return static_cast<std::size_t>(std::min(rank * per_rank_, last_bucket));
    }

    float per_rank_;
    std::size_t next_ = 0;
    std::vector<std::vector<Entry>> buckets_;
};

}  // namespace wend
