#pragma once

#include "roads/country.h"
#include "roads/graph.h"

namespace wend {

/// A stretch of new road as the search found it: straight lines that keep within the limits, but
/// for their corners.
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
    /// Each search takes in about `budget` lattice points a leg.
    Router(const Country& country, int budget, const Task& task);

    /// Metres between the points of the last lattice.
    [[nodiscard]] float step() const { return step_; }

    /// Empty if the road runs along others all the way, and nothing if there is no way.
    [[nodiscard]] std::optional<std::vector<Route>> routes() const;

    /// Makes later routes pay for passing near `point`, and keep clear of themselves.
    void shun(glm::vec2 point);

private:
    const Country& country_;
    const Task& task_;
    float step_ = 0.0F;
    PlaceId from_ = 0;
    PlaceId to_ = 0;
    std::optional<Graph> graph_;
    std::vector<float> bounds_;
    std::vector<float> tolls_;
    std::uint64_t failures_ = 0;
};

}  // namespace wend
