#pragma once

#include "search/route_search.h"
#include "search/routing_context.h"

namespace wend {

/// A stretch of new road as the search found it. It is straight lines that keep within the limits,
/// except at their corners.
struct Route {
    std::vector<glm::vec3> corners;  ///< At least two.
    std::vector<Needs> needs;        ///< One for each line.
    Polyline waypoints;              ///< Corners that must stay where they are.
    Polyline junctions;              ///< Corners at which it meets or crosses another road.
};

/// Finds a road's cheapest course. The whole map at the spacing that a hairpin needs would be far
/// too many states, so each search picks out the most promising ground for a finer one.
class Router {
public:
    enum class Thoroughness : std::uint8_t {
        quick,     ///< Searches enough of the map for nearly any road.
        first,     ///< Searches like `quick`, but finds nothing if the road must wind a great deal.
        close,     ///< Searches three times as much.
        thorough,  ///< Searches four times as much, which now and then finds what `close` does not.
    };

    Router(const RoutingContext& context, Thoroughness look, const Task& task);

    /// Metres between the points of the last lattice.
    [[nodiscard]] float step() const { return step_; }

    /// Returns an empty list if the road runs along others all the way, and nothing if there is no
    /// way.
    [[nodiscard]] std::optional<std::vector<Route>> routes();

    /// Makes later routes pay for passing near each of `points`.
    void penalise(const Polyline& points);

private:
    const RoutingContext& context_;

    /// It is false for `Thoroughness::first`, where time is better spent on a wider corridor than
    /// on a long search of this one.
    bool is_patient_;

    float step_ = 0.0F;

    std::optional<Graph> graph_;
    std::optional<RouteSearch> route_search_;
    std::vector<float> tolls_;
    std::uint64_t failures_ = 0;
};

}  // namespace wend
