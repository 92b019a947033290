#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "wend/base/task.h"

namespace wend {

/// A priority queue that keeps its entries in buckets of nearly equal rank (Dial, 1969). A bucket
/// is not sorted, so an entry may be visited again when its cost falls. That is far cheaper than a
/// heap, and the costs end up the same.
class BucketQueue {
public:
    struct Entry {
        std::uint32_t number;
        float cost;
    };

    /// `width` is the range of ranks in one bucket. About the cost of a link works best.
    explicit BucketQueue(float width) : per_rank_(1.0F / width) {}

    /// `rank` may not be less than that of the bucket that is being drained.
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
    /// A batch is small enough that what is prefetched for its first entry is still in the cache
    /// after its last.
    static constexpr std::size_t batch_size = 64;

    /// Only absurdly high costs reach the last bucket, where they are handled slowly but correctly.
    static constexpr float last_bucket = 1 << 20;

    [[nodiscard]] std::size_t bucket_of(float rank) const {
        return static_cast<std::size_t>(std::min(rank * per_rank_, last_bucket));
    }

    float per_rank_;
    std::size_t next_ = 0;
    std::vector<std::vector<Entry>> buckets_;
};

}  // namespace wend
