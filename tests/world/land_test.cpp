#include "wend/base/parallel.h"
#include "wend/world/fixes.h"

#include "support/catch.h"
#include "support/gardens.h"

namespace wend {
namespace {

using Kind = Problem::Kind;

Project coarse(Landform form, std::uint64_t seed) {
    Project project{preset(form, seed)};
    project.landscape.relief.resolution = 129;
    return project;
}

Project with_maze_at(Project project, glm::vec2 centre, Footing footing = Footing::level) {
    Maze maze = grid_maze({8, 8});
    maze.placement.centre = centre;
    maze.footing = footing;
    return with_added(std::move(project), std::move(maze));
}

/// 200 m a side, rising to the east, with a gully along its middle.
Project hillside(float grade, float gully = 0.0F) {
    return {landscape_of({grid_of({201, 201}, [&](glm::vec2 at) {
        return grade * at.x + gully * std::abs(at.y - 100.0F);
    })})};
}

void check_found_and_cured(const Project& project, Kind kind) {
    const std::vector<Problem> problems = build_world(project).problems;
    REQUIRE(problems.size() == 1);
    CHECK(problems[0].kind == kind);
    CHECK(build_world(fixed(project, problems[0])).problems.empty());
}

}  // namespace

TEST_CASE("every preset has gentle, dry room for mazes, on any seed") {
    const Landform form = GENERATE(Landform::island, Landform::valley, Landform::hills,
                                   Landform::flat, Landform::canyon, Landform::dunes);
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
        CAPTURE(form, seed);
        Project project = coarse(form, seed);
        World world = build_world(project);
        for (int count = 0; count < 2; ++count) {
            project = with_maze_at(project, free_spot(world, grid_maze({8, 8})), Footing::drape);
            world = build_world(project, &world);
            const Ring& plot = world.sites.back().plot.outline;
            const auto height = [&](glm::vec2 corner) {
                return world.land->weathered->height_at(corner);
            };
            CHECK(height(std::ranges::max(plot, {}, height)) -
                      height(std::ranges::min(plot, {}, height)) <
                  4.0F);
        }
        CHECK(world.problems.empty());
    }
}

TEST_CASE("an edit reruns only the stages after it, and gives what a fresh build does") {
    Project project = with_added(coarse(Landform::valley, 3), Spring{.shape = {{300, 300}}});
    World world = build_world(project);
    const auto stages_kept = [&] {
        const World next = build_world(project, &world);
        const Land& was = *world.land;
        const Land& now = *next.land;
        const int kept = int{&*was.raised == &*now.raised} +
                         int{&*was.weathered == &*now.weathered} +
                         int{&*was.peaked == &*now.peaked} + int{&*was.sculpted == &*now.sculpted} +
                         int{&*was.worked == &*now.worked};
        const World fresh = build_world(project);
        CHECK(next.ground() == fresh.ground());
        CHECK(next.land->colours == fresh.land->colours);
        world = next;
        return kept;
    };
    Landscape& landscape = project.landscape;
    landscape = brushed(landscape, {.kind = Brush::Kind::plant}, {{500, 500}});
    CHECK(stages_kept() == 5);
    project.all<Spring>()[0].shape.flow = 9.0F;
    CHECK(stages_kept() == 4);
    const Landscape unsculpted = landscape;
    for (const float end : {450.0F, 600.0F, 420.0F}) {
        landscape = brushed(unsculpted, {.kind = Brush::Kind::smooth}, {{400, 400}, {end, 400}});
        CHECK(stages_kept() == 3);
    }
    project = with_added(project, Mountain{.shape = {{700, 700}}});
    CHECK(stages_kept() == 2);
    ++landscape.relief.seed;
    CHECK(stages_kept() == 0);
}

TEST_CASE("a dam that is brushed across a river makes a lake") {
    Project project = with_added(hillside(0.02F, 0.1F), Spring{.shape = {{190, 100}}});
    CHECK(build_world(project).water().lakes.empty());
    project.landscape =
        brushed(project.landscape, {Brush::Kind::raise, 15.0F, 1.0F}, {{60, 20}, {60, 180}});
    CHECK(build_world(project).water().lakes.size() == 1);
}

TEST_CASE("a long build tells its stages, and can be cancelled in any of them") {
    const Project project = with_added(coarse(Landform::island, 1), Spring{.shape = {{500, 500}}});
    const std::string_view stage = GENERATE("relief", "erosion", "scree", "water", "river beds");
    // NOLINTNEXTLINE(misc-const-correctness): request_stop is const only in some libraries.
    std::stop_source source;
    const auto stop_there = [&](std::string_view name, float) {
        if (name == stage) {
            source.request_stop();
        }
    };
    CHECK_THROWS_AS(build_world(project, nullptr, {source.get_token(), stop_there}), Cancelled);
}

TEST_CASE("a maze in the sea or in a river is flooded, and is moved to dry ground") {
    Project project = with_maze_at(hillside(0.05F, 0.02F), {60, 100});
    CHECK(build_world(project).problems.empty());
    SECTION("the sea") {
        project.landscape.sea_level = 4.5F;
    }
    SECTION("a river") {
        project.all<Maze>()[0].footing = Footing::drape;
        project = with_added(project, Spring{.shape = {{190, 100}}});
    }
    check_found_and_cured(project, Kind::flooded);
}

TEST_CASE("water before an entrance is a problem, though the maze is dry") {
    const Maze maze = laid_out({.placement = {{100, 100}},
                                .footing = Footing::drape,
                                .design = GridDesign{{{8, 8}}},
                                .keep = {.start = {{0.0F, 0.5F}}, .goal = {{1.0F, 0.5F}}}});
    Project project = with_added(hillside(0.2F), maze);
    project.landscape.sea_level = 0.2F * 89.0F;
    check_found_and_cured(project, Kind::flooded_entrance);
}

TEST_CASE("a maze draped on a gentle slope follows it, and on a steep one is levelled") {
    const World gentle = build_world(with_maze_at(hillside(0.2F), {100, 100}, Footing::drape));
    CHECK(gentle.problems.empty());
    CHECK(gentle.sites[0].to_world({10, 0}).y == Approx(22.0F));
    check_found_and_cured(with_maze_at(hillside(0.7F), {100, 100}, Footing::drape),
                          Kind::too_steep);
}

TEST_CASE("on eroded land a mountain rises by its height, and moves nothing beyond its foot") {
    const Project project = coarse(Landform::hills, 1);
    const World before = build_world(project);
    const World after =
        build_world(with_added(project, Mountain{.shape = {{600, 400}, 100.0F, 76.0F}}), &before);
    float highest = 0.0F;
    for_each_place(before.ground().heights.size(), [&](glm::ivec2 at) {
        const float rise = after.ground().heights[at] - before.ground().heights[at];
        REQUIRE((rise == 0.0F || glm::distance(before.ground().point_of(at), {600, 400}) < 100.0F));
        highest = std::max(highest, rise);
    });
    CHECK(highest == Approx(76.0F));
}

TEST_CASE("a new maze keeps off a snowy summit") {
    const Project volcano{landscape_of(
        {grid_of({65, 65},
                 [](glm::vec2 at) {
                     return std::min(3200.0F - 80.0F * glm::distance(at, {32, 32}), 2900.0F);
                 }),
         150.0F})};
    const World world = build_world(volcano);
    CHECK(world.ground().height_at(free_spot(world, grid_maze({8, 8}))) < 2000.0F);
}

TEST_CASE("a new maze goes where the artist is looking") {
    const World world = build_world(coarse(Landform::hills, 1));
    const Bounds in_view{{700, 100}, {900, 300}};
    CHECK(in_view.contains(free_spot(world, grid_maze({8, 8}), in_view)));
    CHECK(!in_view.contains(free_spot(world, grid_maze({8, 8}))));
}

TEST_CASE("mazes that overlap are parted, and a spring that the map shrank from is brought back") {
    check_found_and_cured(with_maze_at(with_maze_at(hillside(0.0F), {100, 100}), {110, 105}),
                          Kind::overlap);

    Project project = with_added(coarse(Landform::flat, 1), Spring{.shape = {{900, 100}}});
    project.landscape.relief.size = 500.0F;
    CHECK(build_world(project).streams.empty());
    check_found_and_cured(project, Kind::off_the_map);
}

}  // namespace wend
