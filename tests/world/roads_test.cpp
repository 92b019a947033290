#include "wend/world/fixes.h"

#include "parks.h"
#include "support/catch.h"

namespace wend {
namespace {

const Roadway& only_way(const World& world) {
    REQUIRE(world.roads.back().ways.size() == 1);
    return world.roads.back().ways.front();
}

int count_of(const World& world, Structure structure) {
    return figures_of(world.roads.back().ways).counts.at(static_cast<std::size_t>(structure));
}

}  // namespace

TEST_CASE("on open level ground a road is straight, and the ground is left nearly as it was") {
    const World world = build_world(with_road(plain(), {.stops = {{33, 71}, {371, 290}}}));
    const Roadway& way = only_way(world);
    CHECK(way.length() ==
          Approx(glm::distance(glm::vec2(33, 71), glm::vec2(371, 290))).epsilon(0.005));
    CHECK(glm::distance(way.stations.front().on_map(), {33, 71}) < 1e-3F);
    CHECK(glm::distance(way.stations.back().on_map(), {371, 290}) < 1e-3F);
    CHECK(std::ranges::min(world.ground().heights.values()) > 9.9F);
}

TEST_CASE("a steep slope gives switchbacks") {
    const Project slope = land_of([](glm::vec2 at) { return 0.3F * at.x; });
    const World world = build_world(with_road(slope, {.no_bridges = true, .no_tunnels = true}));
    const Roadway& way = only_way(world);
    int reversals = 0;
    float across = 0.0F;
    for (const Station& station : way.stations) {
        if (std::abs(station.heading.y) > 0.8F) {
            reversals +=
                station.heading.y * std::exchange(across, station.heading.y) < 0.0F ? 1 : 0;
        }
    }
    CHECK(reversals >= 2);
    CHECK(way.length() > 0.3F * 320 / 0.1F);
    CHECK(way.length() < 1.35F * 0.3F * 320 / 0.1F);
}

TEST_CASE("a road over rough mountains has no stub of a tunnel") {
    const std::uint64_t seed = GENERATE(3, 57);
    CAPTURE(seed);
    const World world =
        build_world(with_road({preset(Landform::valley, seed)}, {.stops = {{60, 90}, {960, 930}}}));
    const Roadway& way = only_way(world);
    for (const auto& [structure, first, end] : way.runs()) {
        CHECK((structure != Structure::tunnel || end - first > way.stations_in(10.0F)));
    }
}

TEST_CASE("a gorge gives a bridge on piers, and a ridge a tunnel") {
    const World spanned = build_world(with_road(gorge()));
    CHECK(count_of(spanned, Structure::bridge) == 1);
    CHECK(count_of(spanned, Structure::tunnel) == 0);
    CHECK(!only_way(spanned).piers.empty());
    CHECK(spanned.ground().height_at({200, 200}) == 20.0F);

    const World bored = build_world(with_road(ridge()));
    CHECK(count_of(bored, Structure::tunnel) == 1);
    CHECK(count_of(bored, Structure::bridge) == 0);
    CHECK(bored.ground().height_at({200, 200}) == 70.0F);
}

TEST_CASE("dearer bridges send the road round a lake") {
    Project project = land_of([](glm::vec2 at) {
        return 3.0F - 5.0F * plateau(at.x - 200, 8, 10) * plateau(at.y - 200, 130, 10);
    });
    project.landscape.sea_level = 0.0F;
    const World cheap =
        build_world(with_road(project, {.costs = {.bridge = 1.0F, .bridge_depth = 0.0F}}));
    const World dear = build_world(with_road(project, {.costs = {.bridge = 40.0F}}));
    CHECK(count_of(cheap, Structure::bridge) == 1);
    CHECK(count_of(dear, Structure::bridge) == 0);
    CHECK(only_way(dear).length() > only_way(cheap).length() + 80.0F);
}

TEST_CASE("dearer forest sends the road round a wood, and one through it fells the trees") {
    Project project = plain();
    project.landscape =
        brushed(project.landscape, {.kind = Brush::Kind::plant, .radius = 70.0F, .strength = 1.0F},
                {{195, 200}, {205, 200}});
    REQUIRE(build_world(project).land->forest[{100, 100}] > 200);
    const World through = build_world(with_road(project, {.costs = {.forest = 0.0F}}));
    const World round = build_world(with_road(project, {.costs = {.forest = 8.0F}}));
    CHECK(distance_to(only_way(through), {200, 200}) < 2.0F);
    CHECK(distance_to(only_way(round), {200, 200}) > 40.0F);
    CHECK(through.land->forest[{100, 100}] == 0);
    CHECK(through.land->forest[{100, 108}] > 150);
}

TEST_CASE("a road goes round a maze, leaves its ground alone, and passes its waypoints in order") {
    const Project park = with_maze(land_of([](glm::vec2 at) { return 0.06F * at.y; }), {200, 200});
    const World world = build_world(with_road(park));
    for (const Station& station : only_way(world).stations) {
        REQUIRE(distance_outside(world.sites[0].plot.outline, station.on_map()) > 2.5F);
    }
    for (const glm::vec2 corner : world.sites[0].plot.outline) {
        CHECK(world.ground().height_at(corner) == Approx(world.sites[0].level).margin(1e-4));
    }

    const Polyline stops{{40, 200}, {300, 60}, {120, 330}, {360, 300}};
    const World called = build_world(with_road(plain(), {.stops = stops}));
    const Polyline course = only_way(called).course();
    auto passed = course.begin();
    for (const glm::vec2 stop : stops) {
        passed = std::find_if(passed, course.end(),
                              [&](glm::vec2 point) { return glm::distance(point, stop) < 1.0F; });
        CHECK(passed != course.end());
    }
}

TEST_CASE("a road that comes back from a waypoint forks from itself, and makes no corner there") {
    const World world =
        build_world(with_road(plain(), {.stops = {{40, 200}, {330, 180}, {190, 196}}}));
    const World wide =
        build_world(with_road(plain(), {.stops = {{40, 200}, {330, 180}, {130, 225}}}));
    for (const World* const built : {&world, &wide}) {
        REQUIRE(built->problems.empty());
        const std::span<const Roadway> ways = built->roads.at(0).ways;
        CHECK(glm::distance(ways.front().stations.back().on_map(), {330, 180}) < 1.0F);
        for (const Roadway& way : ways.subspan(1)) {
            CHECK(glm::distance(way.stations.front().on_map(), {330, 180}) > 10.0F);
        }
    }
    CHECK(wide.roads.at(0).ways.size() == 2);
}

TEST_CASE("a road to a waypoint up a blind valley is not built twice") {
    // The straight line through the stops parts widely, but both legs must use the valley.
    const float half_width = GENERATE(30.0F, 12.0F);
    const Project valley = land_of([&](glm::vec2 at) {
        const float floor =
            std::max(plateau(at.x - 200, half_width, 10), plateau(at.y - 360, 35, 10));
        return 70.0F - 60.0F * floor;
    });
    const World world = build_world(with_road(
        valley,
        {.stops = {{20, 360}, {200, 60}, {380, 360}}, .no_bridges = true, .no_tunnels = true}));
    CAPTURE(half_width, world.roads.at(0).laid->refusal.value_or(Refusal{}).reason);
    REQUIRE(world.problems.empty());
    int crossings = 0;
    for (const Roadway& way : world.roads.at(0).ways) {
        for (std::size_t i = 1; i < way.stations.size(); ++i) {
            crossings +=
                (way.stations[i].on_map().y < 200) != (way.stations[i - 1].on_map().y < 200) ? 1
                                                                                             : 0;
        }
    }
    CHECK(crossings == 1);
    CHECK(world.land->roads().nearest({200, 60}, 0.0F));
}

TEST_CASE("a road joins another rather than run beside it, and meets it level") {
    const Project first =
        with_road(land_of([](glm::vec2 at) { return 0.05F * at.x + 0.03F * at.y; }));
    const World world = build_world(with_road(first, {.stops = {{60, 240}, {340, 160}}}));
    const Roadway& main = world.roads[0].ways[0];
    const auto branches = world.roads[1].ways;
    REQUIRE(branches.size() == 2);
    CHECK(figures_of(branches).length() < 140.0F);
    for (const Station& mouth : {branches[0].stations.back(), branches[1].stations.front()}) {
        CHECK(distance_to(main, mouth.on_map()) < 0.01F);
    }
    for (const Roadway& way : world.land->roads().ways()) {
        for (const Station& station : way.stations) {
            REQUIRE(world.ground().height_at(station.on_map()) ==
                    Approx(station.height()).margin(0.15));
        }
    }
}

TEST_CASE("a road keeps to itself when sharing is dear, and runs closer when crowding is free") {
    const auto second = [](RoadCosts costs) {
        const World world = build_world(
            with_road(with_road(plain()), {.stops = {{60, 222}, {340, 222}}, .costs = costs}));
        return figures_of(world.roads.at(1).ways).length();
    };
    const float alongside = second({.crowding = 0.0F, .sharing = 10.0F});
    CHECK(second({}) < 100.0F);
    CHECK(alongside == Approx(280.0F).margin(1.0));
    CHECK(second({.sharing = 10.0F}) > alongside + 3.0F);
}

TEST_CASE("an end just above or below a road is cut or filled to it, and needs no ramp") {
    const Project first = with_road(land_of([](glm::vec2 at) { return 0.25F * at.y; }));
    const float aside = GENERATE(-20.0F, -11.0F, 8.0F, 14.0F, 20.0F);
    Polyline stops{{60, 200}, {253, 200 + aside}};
    if (GENERATE(false, true)) {
        std::ranges::reverse(stops);
    }
    CAPTURE(aside, stops.front().x);
    const World world = build_world(with_road(first, {.stops = stops}));
    const Roadway& spur = only_way(world);
    CHECK(spur.length() < 1.3F * std::abs(aside));
    CHECK(distance_to(spur, {253, 200 + aside}) < 1e-3F);
    for (const Station& station : spur.stations) {
        REQUIRE(world.ground().height_at(station.on_map()) ==
                Approx(station.height()).margin(0.15));
    }
}

TEST_CASE("a road may follow another past its end, and come back to it from there") {
    // The end is on a ledge above the first road.
    const Project first =
        with_road({preset(Landform::island, 12)}, {.stops = {{300, 350}, {720, 680}}});
    const World world = build_world(with_road(first, {.stops = {{455, 560}, {635, 661}}}));
    CHECK(world.problems.empty());
    CHECK(figures_of(world.roads.at(1).ways).length() < 250.0F);
}

TEST_CASE("a waypoint in a maze is named as one, even where the road turns back at it") {
    const Project project =
        with_road(with_maze(plain(), {300, 200}), {.stops = {{40, 200}, {300, 200}, {60, 205}}});
    const World world = build_world(project);
    REQUIRE(world.problems.size() == 1);
    CHECK_THAT(world.problems[0].message, says("No road can call at 300,200"));
    CHECK(build_world(fixed(project, world.problems[0], &world)).problems.empty());
}

TEST_CASE("a road may come round to its start, cross itself, or go back the way that it came") {
    const Polyline stops = GENERATE(Polyline{{100, 100}, {300, 300}, {300, 100}, {100, 100}},
                                    Polyline{{60, 200}, {340, 200}, {200, 340}, {200, 60}},
                                    Polyline{{100, 100}, {300, 100}, {110, 100}});
    const World world = build_world(with_road(plain(), {.stops = stops}));
    CHECK(world.problems.empty());
    for (const glm::vec2 stop : stops) {
        CHECK(world.land->roads().nearest(stop, 0.0F));
    }
}

TEST_CASE("a road bridges a river, and moves none of its bed or banks") {
    const Project valley = with_added(
        land_of([](glm::vec2 at) { return 0.02F * at.y + 0.03F * std::abs(at.x - 200); }),
        Spring{.shape = {{200, 398}, 5.0F}});
    const World before = build_world(valley);
    const World world = build_world(with_road(valley), &before);
    CHECK(count_of(world, Structure::bridge) == 1);
    for (const River::Point& point : world.water().rivers[0].points) {
        for (const float aside : {-0.5F, 0.0F, 0.5F}) {
            const glm::vec2 at = point.at + glm::vec2(aside * point.width(), 0);
            REQUIRE(world.ground().height_at(at) == before.ground().height_at(at));
        }
    }
}

TEST_CASE("an impossible road is a problem that names the limit, and its fix gives a road") {
    const auto [project, advice] = GENERATE(
        std::pair(with_road(gorge(), {.no_bridges = true, .no_tunnels = true}), "Allow bridges"),
        std::pair(with_road(ridge(), {.no_tunnels = true}), "Allow tunnels"),
        std::pair(with_road(land_of([](glm::vec2 at) { return 0.12F * at.x; }),
                            {.max_grade = 2.0F, .min_radius = 150.0F}),
                  "Lower --min-radius"),
        std::pair(
            with_road(land_of([](glm::vec2 at) { return 0.12F * at.x; }), {.max_grade = 0.2F}),
            "Raise --max-grade"));
    const World world = build_world(project);
    REQUIRE(world.problems.size() == 1);
    CHECK(world.problems[0].kind_name() == "no-road");
    CHECK_THAT(world.problems[0].message, says(advice));
    CHECK(world.ground() == *project.landscape.imported.value());

    const World mended = build_world(fixed(project, world.problems[0], &world));
    CHECK(mended.problems.empty());
    CHECK(only_way(mended).length() > 300.0F);
}

TEST_CASE("a road that ends where none can says so, and its fix moves the end a little way") {
    Project park = with_maze(land_of([](glm::vec2 at) { return 0.05F * at.x - 3.0F; }), {200, 200});
    park.landscape.sea_level = 0.0F;
    CHECK_THAT(build_world(with_road(park)).problems.at(0).message, says("in water"));
    const auto [end, why] = GENERATE(table<glm::vec2, std::string>(
        {{{200, 200}, "in a maze"}, {{50, 50}, "in water"}, {{301, 50}, "within 3 m"}}));
    const Project project = with_road(park, {.stops = {{300, 50}, end}});
    const World world = build_world(project);
    REQUIRE(world.problems.size() == 1);
    CHECK_THAT(world.problems[0].message, says(why) && says("Move it to"));

    const Project mended = fixed(project, world.problems[0], &world);
    CHECK(build_world(mended, &world).problems.empty());
    CHECK(glm::distance(mended.all<Road>()[0].shape.stops[1], end) < 30.0F);
}

TEST_CASE("roads keep their courses from release to release") {
    // A project holds only their stops and settings.
    Project project{preset(Landform::valley, 6)};
    project = with_road(project, road_of(RoadPreset::lane, {{250, 500}, {700, 250}}));
    project = with_road(project, road_of(RoadPreset::footpath, {{400, 560}, {640, 600}}));
    project = with_road(project, road_of(RoadPreset::highway, {{300, 700}, {750, 400}}));
    const std::array<glm::dvec3, 3> pinned{
        {{521.31, 12.74, 453.61}, {521.18, 11.68, 574.01}, {602.68, 65.61, 79.27}}};
    const World world = build_world(project);
    for (std::size_t i = 0; i < pinned.size(); ++i) {
        REQUIRE(world.roads.at(i).ways.size() == 1);
        const std::vector<Station>& stations = world.roads[i].ways[0].stations;
        CHECK(glm::distance(stations[stations.size() / 2].at, pinned.at(i)) < 0.02);
    }
}

TEST_CASE("roads rebuilt after an edit are those of a fresh build") {
    const Project one = with_road(ridge());
    const World first = build_world(one);
    Project edited = with_road(one, road_of(RoadPreset::footpath, {{60, 60}, {90, 340}}));
    const World second = build_world(edited, &first);
    CHECK(second.land->roads().ways() == build_world(edited).land->roads().ways());
    CHECK(second.ground() == build_world(edited).ground());

    edited = with_added(edited, Mountain{.shape = {.at = {80, 200}, .radius = 30, .height = 25}});
    const World third = build_world(edited, &second);
    CHECK(third.land->roads().ways() != second.land->roads().ways());
    CHECK(third.land->roads().ways() == build_world(edited).land->roads().ways());
}

}  // namespace wend
