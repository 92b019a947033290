#pragma once

#include <array>
#include <optional>

#include "search/bucket_queue.h"
#include "search/graph.h"
#include "search/routing_context.h"

namespace wend {

/// Finds ways between two columns, turns included. A state of its searches is a place and the
/// heading on which the road arrives there.
///
/// It first searches back from the end, by A* (Hart, Nilsson and Raphael, 1968), and so learns what
/// the rest of the road costs from every state that may matter. That is nearly all the work. It
/// then guides any number of searches from the start, which stray only where they are made to.
class RouteSearch {
public:
    struct Way {
        float cost = 0.0F;
        PlaceId from = 0;
        std::vector<Link> links;
    };

    RouteSearch(const Graph& graph, const Column& from, const Column& to, const Task& task);

    /// Returns the cost of the cheapest way, or `infinite` if there is none.
    [[nodiscard]] float least_cost() const { return least_cost_; }

    /// Returns the cheapest way, unless that pays one of `tolls` for building at a place, or comes
    /// back within `self_clearance` metres of itself. It then returns a good detour, which may not
    /// be the best. If `is_patient` is false, it gives up sooner.
    [[nodiscard]] std::optional<Way> way(std::span<const float> tolls, float self_clearance,
                                         bool is_patient = true);

private:
    class Search;

    /// Holds all that the backward search needs to know of a place. It is small, so that it stays
    /// in the cache.
    struct PlaceSummary {
        float reaching;  ///< The cost from the start, if turning were free.
        std::uint16_t arrivals;
        bool turns_freely;
    };

    /// Holds the cost to the end from each state of a place. It fills exactly one cache line.
    struct alignas(64) Remaining {
        std::array<float, heading_count> by_heading;
    };

    [[nodiscard]] float remaining_from(std::uint32_t state) const;

    /// Relaxes the states of `place` with a link that leaves it on `heading`, and costs `cost` from
    /// there to the end.
    void relax(PlaceId place, int heading, float cost, float stiffness, int most_turn);

    /// Goes on until every way that costs less than `limit` is known.
    void search_back(const float& limit);

    /// Returns a lower bound on the cost from `state` to the end.
    [[nodiscard]] float bound_from(std::uint32_t state) const;

    const Graph& graph_;
    Column from_;
    Column to_;
    const Task& task_;
    std::vector<PlaceSummary> summaries_;
    std::vector<Remaining> remaining_;
    BucketQueue frontier_;
    float least_cost_ = infinite;
    bool is_exhausted_ = false;  ///< `remaining_` is known for every state.
};

}  // namespace wend
