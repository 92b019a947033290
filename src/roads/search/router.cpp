#include "search/router.h"

#include <cmath>

#include "wend/base/parallel.h"
#include "wend/base/random.h"

#include "search/graph_builder.h"

namespace wend {
namespace {

/// A lattice with this many steps to a radius can just follow the tightest bend.
constexpr float steps_a_radius = 1.5F;
constexpr float most_steps_a_leg = 700.0F;

/// These are the lattice points allowed for each leg, in the order of `Thoroughness`.
constexpr std::array budgets{4500.0F, 4500.0F, 13500.0F, 18000.0F};

float finest_step_of(const RoutingContext& context, float distance) {
    const float for_bends =
        std::clamp(context.radius / steps_a_radius, 5.0F, std::max(12.0F, context.radius / 6.0F));
    return std::min(
        std::max({for_bends, 0.7F * context.ground.spacing, distance / most_steps_a_leg}),
        context.ground.bounds().longest_side() / 8.0F);
}

/// For each point of `corridor`, the cost of the best road through it if turns were free.
Grid<float> through_costs_of(const RoutingContext& context, const Corridor& corridor,
                             float coarseness, glm::vec2 from, glm::vec2 to, const Task& task) {
    const Lattice lattice(context, corridor, coarseness);
    GraphBuilder builder;
    const Column start = builder.add_waypoint(lattice, from);
    const Column end = builder.add_waypoint(lattice, to);
    const Grid<Column> columns = builder.add_leg(lattice, start, end, 2, task);
    const Graph graph = std::move(builder).finish();
    std::array<std::vector<float>, 2> costs;
    parallel_for(
        2, [&](int side) { costs.at(side) = graph.costs_from(side == 0 ? start : end, task); });

    Grid<float> through(columns.size(), infinite);
    for_each_place(columns.size(), [&](glm::ivec2 at) {
        for (const PlaceId place : columns[at].places()) {
            through[at] = std::min(through[at], costs[0][place] + costs[1][place]);
        }
    });
    // Points that no road reaches rank last, in order of their distance from a straight line. A
    // point ranks nearly as well as its best neighbour, since a finer lattice has points between
    // them.
    Grid<float> through_costs(columns.size());
    for_each_place(columns.size(), [&](glm::ivec2 at) {
        const float before = glm::distance(corridor.point_of(at), from);
        const float after = glm::distance(corridor.point_of(at), to);
        float best = std::min(through[at], 1e6F * (before + after + corridor.step));
        for (const glm::ivec2 way : grid_ways) {
            best = std::min(best, through.nearest(at + way) + corridor.step);
        }
        through_costs[at] = std::min(before, after) < 3.0F * corridor.step ? 0.0F : best;
    });
    return through_costs;
}

/// Returns a corridor at half the step, over the `count` cheapest points.
Corridor refined(const Corridor& coarse, const Grid<float>& through_costs, std::size_t count) {
    std::vector<float> ranked(through_costs.values().begin(), through_costs.values().end());
    const auto last =
        ranked.begin() + static_cast<std::ptrdiff_t>(std::min(count, ranked.size()) - 1);
    std::ranges::nth_element(ranked, last);
    Bounds kept;
    for_each_place(through_costs.size(), [&](glm::ivec2 at) {
        if (through_costs[at] <= *last) {
            kept.include(at);
        }
    });
    const glm::ivec2 first = kept.low;
    Corridor fine{coarse.step / 2.0F, 2 * (coarse.first + first),
                  Grid<std::uint8_t>(2 * glm::ivec2(kept.size()) + 2)};
    for_each_place(fine.chosen.size(), [&](glm::ivec2 at) {
        fine.chosen[at] = through_costs[first + at / 2] <= *last ? 1 : 0;
    });
    return fine;
}

/// Returns whether a leg costs as much as several straight climbs. Coarse searches are a poor guide
/// to such a leg, because they cannot see the few places where a hairpin fits.
bool must_wind(const RoutingContext& context, const Grid<float>& through_costs, float distance) {
    float least = infinite;
    for (const float cost : through_costs.values()) {
        least = cost > 0.0F ? std::min(least, cost) : least;
    }
    const RoadCosts& costs = context.shape.costs;
    return least > 1.5F * distance * (1.0F + costs.slope + costs.forest);
}

std::optional<Corridor> corridor_between(const RoutingContext& context, glm::vec2 from,
                                         glm::vec2 to, Router::Thoroughness look,
                                         const Task& task) {
    const float budget = budgets.at(static_cast<std::size_t>(look));
    const float distance = glm::distance(from, to);
    const float finest = finest_step_of(context, distance);
    // A long leg needs room to wander all along it.
    const float points = budget * std::max(1.0F, distance / finest / 200.0F);
    const glm::vec2 map = context.ground.bounds().size();
    float step = finest;
    while (map.x * map.y > 1.1F * points * step * step) {
        step *= 2.0F;
    }
    Corridor corridor{step, {0, 0}, Grid<std::uint8_t>(glm::ivec2(map / step) + 2, 1)};
    while (corridor.step > finest) {
        const Grid<float> through_costs =
            through_costs_of(context, corridor, corridor.step / finest, from, to, task);
        if (look == Router::Thoroughness::first && must_wind(context, through_costs, distance)) {
            return std::nullopt;
        }
        corridor = refined(corridor, through_costs, static_cast<std::size_t>(points / 4.0F));
    }
    return corridor;
}

bool goes_straight_on(glm::vec3 before, glm::vec3 at, glm::vec3 after) {
    return glm::dot(glm::normalize(at - before), glm::normalize(after - at)) > 0.7F;
}

}  // namespace

Router::Router(const RoutingContext& context, Thoroughness look, const Task& task)
    : context_(context), is_patient_(look != Thoroughness::first) {
    const Polyline& stops = context.shape.stops;
    GraphBuilder builder;
    Column first;
    Column last;
    for (std::size_t leg = 1; leg < stops.size(); ++leg) {
        const auto corridor = corridor_between(context, stops[leg - 1], stops[leg], look, task);
        if (!corridor) {
            return;
        }
        const Lattice lattice(context, *corridor, 1.0F);
        const Column start = leg == 1 ? builder.add_end(lattice, stops[0]) : last;
        last = leg + 1 < stops.size() ? builder.add_waypoint(lattice, stops[leg])
                                      : builder.add_end(lattice, stops[leg]);
        builder.add_leg(lattice, start, last, context.shape.mask, task);
        first = leg == 1 ? start : first;
        step_ = std::max(step_, corridor->step);
    }
    graph_.emplace(std::move(builder).finish());
    route_search_.emplace(*graph_, first, last, task);
    tolls_.resize(graph_->places().size());
}

std::optional<std::vector<Route>> Router::routes() {
    // The clearance is needed because the cheapest way up a steep hill is often a loop across
    // itself.
    const auto way = route_search_
                         ? route_search_->way(tolls_, 2.0F * context_.level_half, is_patient_)
                         : std::nullopt;
    if (!way) {
        return std::nullopt;
    }
    std::vector<Route> routes;
    const auto add_corner = [&](const Place& place) {
        const glm::vec2 point(place.at.x, place.at.z);
        routes.back().corners.push_back(place.at);
        if (place.is_junction) {
            routes.back().junctions.push_back(point);
        }
        if (std::ranges::count(context_.shape.stops, point) > 0) {
            routes.back().waypoints.push_back(point);
        }
    };
    const Place* at = &graph_->places()[way->from];
    bool is_under_way = false;
    for (const Link& link : way->links) {
        const Place& next = graph_->places()[link.to];
        if (!link.needs.shared) {
            if (!is_under_way ||
                (at->is_junction &&
                 !goes_straight_on(routes.back().corners.end()[-2], at->at, next.at))) {
                routes.emplace_back();
                add_corner(*at);
            }
            add_corner(next);
            routes.back().needs.push_back(link.needs);
        }
        is_under_way = !link.needs.shared;
        at = &next;
    }
    return routes;
}

void Router::penalise(const Polyline& points) {
    const float most = 20.0F * step_ + 0.03F * route_search_->least_cost();
    for (const glm::vec2 point : points) {
        // The link from a stop is long, so the tolls must reach its far end to make the search
        // choose another.
        const bool is_by_stop = std::ranges::any_of(context_.shape.stops, [&](glm::vec2 stop) {
            return glm::distance(stop, point) < 1.5F * step_;
        });
        const float reach = std::max((is_by_stop ? 7.0F : 3.0F) * step_, context_.radius);
        // The tolls are random, so that they change the route even where every route must pay some.
        Random random(++failures_);
        for (std::size_t place = 0; place < tolls_.size(); ++place) {
            const glm::vec3 at = graph_->places()[place].at;
            if (const float distance = glm::distance(glm::vec2(at.x, at.z), point);
                distance < reach) {
                tolls_[place] += random.unit() * most * (1.0F - distance / reach);
            }
        }
    }
}

}  // namespace wend
