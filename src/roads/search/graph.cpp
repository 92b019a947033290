#include "search/graph.h"

#include <numeric>

#include "wend/base/geometry.h"
#include "wend/base/parallel.h"

#include "search/bucket_queue.h"
#include "search/routing_context.h"

namespace wend {

int heading_of(glm::vec2 direction) {
    return turned(static_cast<int>(glm::round(turns_of(direction) * heading_count)), 0);
}

Graph::Graph(std::vector<Place> places, std::span<const std::vector<Edge>> edges, float step)
    : places_(std::move(places)),
      starts_(places_.size() * heading_count + 1),
      arrivals_(places_.size()),
      step_(step) {
    // Each thread reads all the edges, and keeps the links that leave its own places.
    constexpr int shares = 2;
    const auto for_each_link = [&](const auto& visit) {
        parallel_for(shares, [&](int share) {
            const std::size_t first = places_.size() * share / shares;
            const std::size_t count = places_.size() * (share + 1) / shares - first;
            for (const std::vector<Edge>& batch : edges) {
                for (const auto& [from, heading, link] : batch) {
                    if (from - first < count) {
                        visit(from, heading, link.to, link);
                    }
                    if (link.to - first < count) {
                        visit(link.to, opposite(heading), from, link);
                    }
                }
            }
        });
    };
    for_each_link([&](PlaceId from, int heading, PlaceId, const Link&) {
        ++starts_[from * heading_count + heading];
        arrivals_[from] |= 1U << static_cast<unsigned>(opposite(heading));
    });
    std::inclusive_scan(starts_.begin(), starts_.end(), starts_.begin());
    // NOLINTNEXTLINE(modernize-avoid-c-arrays)
    links_ = std::make_unique_for_overwrite<Link[]>(starts_.back());
    for_each_link([&](PlaceId from, int heading, PlaceId to, const Link& link) {
        Link& kept = links_[--starts_[from * heading_count + heading]];
        kept = link;
        kept.to = to;
    });
}

std::vector<float> Graph::costs_from(const Column& sources, const Task& task) const {
    std::vector<float> costs(places_.size(), infinite);
    BucketQueue frontier(step_);
    for (const PlaceId source : sources.places()) {
        costs[source] = 0.0F;
        frontier.push({source, 0.0F}, 0.0F);
    }
    frontier.drain(infinite, task, [&](std::span<const BucketQueue::Entry> batch) {
        for (const auto [place, so_far] : batch) {
            if (so_far > costs[place]) {
                continue;
            }
            const std::size_t first = std::size_t{place} * heading_count;
            for (const Link& link : between(first, first + heading_count)) {
                if (const float cost = so_far + link.cost; cost < costs[link.to]) {
                    costs[link.to] = cost;
                    frontier.push({link.to, cost}, cost);
                }
            }
        }
    });
    return costs;
}

}  // namespace wend
