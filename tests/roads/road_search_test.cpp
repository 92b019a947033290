#include <map>
#include <set>

#include "wend/base/random.h"

#include "search/graph_builder.h"
#include "search/masks.h"
#include "search/route_search.h"
#include "support/catch.h"

namespace wend {
namespace {

/// Dijkstra's search over places and headings, with no bounds to guide it.
std::optional<double> plain_cost(const Graph& graph, PlaceId from, PlaceId to) {
    constexpr int any_heading = -1;
    std::set<std::tuple<double, PlaceId, int>> open{{0.0, from, any_heading}};
    std::set<std::pair<PlaceId, int>> closed;
    while (!open.empty()) {
        const auto [cost, place, arrival] = open.extract(open.begin()).value();
        if (place == to) {
            return cost;
        }
        if (!closed.emplace(place, arrival).second) {
            continue;
        }
        for (int heading = 0; heading < heading_count; ++heading) {
            const int apart = arrival == any_heading ? 0 : std::abs(heading - arrival);
            const int turn = std::min(apart, heading_count - apart);
            for (const Link& link : graph.links(place, heading)) {
                if (std::cmp_less_equal(turn, link.most_turn) &&
                    !closed.contains({link.to, heading})) {
                    open.emplace(cost + link.cost + double{link.stiffness} * turn * turn, link.to,
                                 heading);
                }
            }
        }
    }
    return std::nullopt;
}

}  // namespace

TEST_CASE("the masks have the published numbers of steps") {
    const std::map<int, std::size_t> published{{1, 8}, {2, 16}, {3, 32}, {4, 48}, {5, 80}, {6, 96}};
    for (const auto& [reach, count] : published) {
        const std::vector<glm::ivec2> steps = steps_within(reach);
        CHECK(steps.size() == count);
        CHECK(2 * std::ranges::count_if(steps, is_forward) == std::ssize(steps));
    }
}

TEST_CASE("the search finds the cost that Dijkstra's does") {
    int solved = 0;
    for (std::uint64_t seed = 1; seed <= 12; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        Grid<float> bumps({5, 5});
        std::ranges::generate(
            bumps.values(), [&] { return random.between(0.0F, 2.5F * static_cast<float>(seed)); });
        const Heightfield ground{resampled(bumps, {49, 49}), 2.0F};
        GreyPicture forest(ground.heights.size());
        std::ranges::generate(forest.values(), [&] { return random.below(256); });
        const Water water;
        const Countryside land{ground, water, forest, {}};
        const RoadNetwork none;
        const Road::Shape shape = road_of(RoadPreset::lane, {{9, 12}, {85, 80}});
        const RoutingContext context(land, none, shape);
        const Corridor corridor{8.0F, {0, 0}, Grid<std::uint8_t>({13, 13}, 1)};
        const Lattice lattice(context, corridor, 1.0F);
        GraphBuilder builder;
        const Column from = builder.add_end(lattice, shape.stops[0]);
        const Column to = builder.add_end(lattice, shape.stops[1]);
        builder.add_leg(lattice, from, to, 1 + static_cast<int>(seed % 4), {});
        const Graph graph = std::move(builder).finish();

        const Task task;
        RouteSearch route_search(graph, from, to, task);
        const auto way = route_search.way(std::vector<float>(graph.places().size()), 0.0F);
        const auto plain = plain_cost(graph, from.first, to.first);
        REQUIRE(way.has_value() == plain.has_value());
        if (way && plain) {
            CHECK(way->cost == Approx(*plain).epsilon(1e-5));
            CHECK(route_search.least_cost() == Approx(*plain).epsilon(1e-5));
            ++solved;
        }
    }
    CHECK(solved >= 6);
}

TEST_CASE("ground beside a road costs more, but only to a road that could have used it") {
    const Heightfield ground{Grid<float>({101, 101}, 5.0F), 2.0F};
    const GreyPicture forest(ground.heights.size());
    const Water water;
    const Countryside land{ground, water, forest, {}};
    const Roadworks works = lay_roads(
        land, std::array{Road{.shape = road_of(RoadPreset::lane, {{10, 100}, {190, 100}})}});
    const auto surcharge = [&](RoadPreset preset, int metres_off) {
        const Road::Shape shape = road_of(preset, {{10, 10}, {190, 10}});
        const RoutingContext context(land, works.network, shape);
        const Corridor corridor{10.0F, {0, 0}, Grid<std::uint8_t>({21, 21}, 1)};
        return Lattice(context, corridor, 1.0F)[{10, 10 + metres_off / 10}].surcharge;
    };
    CHECK(surcharge(RoadPreset::lane, 20) > 1.0F);
    CHECK(surcharge(RoadPreset::lane, 50) == 0.0F);
    CHECK(surcharge(RoadPreset::highway, 20) == 0.0F);
}

}  // namespace wend
