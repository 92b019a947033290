#include "wend/base/cancel.h"
#include "wend/footprint/shapes.h"
#include "wend/world/fixes.h"

#include "project/specimens.h"
#include "support/catch.h"

namespace wend {
namespace {

using Kind = Problem::Kind;

constexpr float one_wall = 3.0F;  ///< Square metres: the longest wall between two cells.

/// Turned, so that a problem's place must be carried between the maze and the map.
Project alone(Maze maze) {
    maze.placement.degrees = 30.0F;
    Project project = project_around(std::move(maze));
    project.landscape.relief.resolution = 33;
    return project;
}

/// Checks that the maze has a problem of `kind` within `reach` of `place`, and that fixing it
/// leaves every part within a body's reach, for the loss of at most `most_cut` square metres.
void check_found_and_cured(const Maze& maze, Kind kind, glm::vec2 place, float reach,
                           float most_cut) {
    REQUIRE(plan_of(maze).pieces() > 1);
    const Project project = alone(maze);
    const std::vector<Problem> problems = build_world(project).problems;
    const auto found = std::ranges::find_if(problems, [&](const Problem& problem) {
        UNSCOPED_INFO(problem.message
                      << " "
                      << glm::distance(problem.at, project.all<Maze>()[0].placement.to_map(place))
                      << " m away");
        return problem.kind == kind &&
               glm::distance(problem.at, project.all<Maze>()[0].placement.to_map(place)) < reach;
    });
    REQUIRE(found != problems.end());
    const Project cured = fixed(project, *found);
    CHECK(build_world(cured).problems.size() < problems.size());
    const float cut = wall_area_of(maze) - wall_area_of(cured.all<Maze>()[0]);
    CHECK(cut > 0.0F);
    CHECK(cut < most_cut);

    const Project sound = with_all_fixed(cured);
    CHECK(build_world(sound).problems.empty());
    CHECK(plan_of(sound.all<Maze>()[0]).pieces() == 1);
}

/// The point `metres` along a line, and the way that the line runs there.
std::pair<glm::vec2, glm::vec2> along(const Polyline& line, float metres) {
    const Polyline fine = subdivided(line, 0.05F);
    std::size_t i = 1;
    for (; i + 1 < fine.size() && metres > 0.0F; ++i) {
        metres -= glm::distance(fine[i - 1], fine[i]);
    }
    return {fine[i], glm::normalize(fine[i] - fine[i - 1])};
}

/// A wall across the corridor that `line` follows, at the first place from `metres` on where that
/// parts the maze in two.
Maze barred(const Maze& maze, const Polyline& line, float metres) {
    for (int step = 0; step < 40; ++step) {
        const auto [at, way] = along(line, metres + 0.25F * static_cast<float>(step));
        const glm::vec2 aside = 1.2F * quarter_turn(way);
        const Polyline bar = maze.has_cells() ? Polyline{at} : Polyline{at - aside, at + aside};
        Maze parted =
            painted(maze, {.paint = Paint::wall, .points = scaled(bar, 1.0F / pitch_of(maze))});
        const checker::Plan plan(footprint_of(parted), 0.0F, 0.08F);
        if (wall_area_of(parted) - wall_area_of(maze) < one_wall && plan_of(parted).pieces() == 2 &&
            !plan.joins(along(line, 0.3F).first, along(line, length_of(line) - 0.3F).first)) {
            return parted;
        }
    }
    FAIL("The line cannot be barred.");
    return maze;
}

/// With the start and the goal where they are now, whatever is done to the walls.
std::vector<Maze> pinned_mazes(std::uint64_t seed) {
    std::vector<Maze> mazes = one_of_each(seed);
    for (Maze& maze : mazes) {
        const Survey seen = survey(maze);
        maze.start = *seen.start / pitch_of(maze);
        maze.goal = *seen.goal / pitch_of(maze);
    }
    return mazes;
}

TEST_CASE("a blocked route is found in every kind, and one cut cures it") {
    for (const Maze& maze : pinned_mazes(GENERATE(1, 2, 3))) {
        CAPTURE(maze.name, maze.seed);
        CHECK(build_world(alone(maze)).problems.empty());
        const Survey seen = survey(maze);
        const Maze blocked = barred(maze, seen.route, length_of(seen.route) / 2.0F);
        constexpr float sliver = 0.01F;  // Left by rounding.
        const Outlines cut = inflate(subtract(footprint_of(blocked).walls(),
                                              footprint_of(opened_to(blocked, *seen.goal)).walls()),
                                     -sliver);
        REQUIRE_FALSE(cut.empty());
        const Ring& doorway = *std::ranges::max_element(cut, {}, signed_area);
        check_found_and_cured(blocked, Kind::no_route, bounds_of(doorway).centre(), 1.0F, one_wall);
    }
}

TEST_CASE("one fix opens a route through several walls") {
    const GridLayout layout = checker::drawn({"#########", "#.#.#.#.#", "#########"});
    const Project project =
        alone({.design = GridDesign{.layout = layout}, .start = {{-1.5, 0}}, .goal = {{1.5, 0}}});
    const Problem problem = build_world(project).problems.at(0);
    REQUIRE(problem.kind == Kind::no_route);
    CHECK(glm::distance(project.all<Maze>()[0].placement.to_local(problem.at), {-2.5, 0}) < 0.01F);
    CHECK(plan_of(fixed(project, problem).all<Maze>()[0]).pieces() == 1);
}

TEST_CASE("mazes that overlap are reported, and the later is moved clear") {
    const Maze circle = laid_out({.name = "Ring", .design = CircularDesign{{.radius = 10.0F}}});
    Project project = with_added(alone(circle), circle);
    const glm::vec2 first = project.all<Maze>()[0].placement.centre;
    project.all<Maze>()[1].placement.centre = first + 15.0F;
    CHECK(build_world(project).problems.empty());  // Only the squares around them meet.

    project.all<Maze>()[1].placement.centre = first + 12.0F;
    const std::vector<Problem> problems = build_world(project).problems;
    REQUIRE(problems.size() == 1);
    CHECK(problems[0].kind_name() == "overlap");
    CHECK(problems[0].message == "Ring 2: it overlaps Ring.");
    CHECK(glm::distance(problems[0].at, first + 6.0F) < 1.0F);

    const Project cured = fixed(project, problems[0]);
    CHECK(cured.all<Maze>()[0] == project.all<Maze>()[0]);
    CHECK(glm::distance(cured.all<Maze>()[1].placement.centre, first) > 20.0F);
    CHECK(build_world(cured).problems.empty());
}

TEST_CASE("a sealed area is found in every kind, and one cut cures it") {
    for (Maze maze : pinned_mazes(GENERATE(1, 2, 3))) {
        CAPTURE(maze.name, maze.seed);
        const Survey seen = survey(maze, {.centre_lines = true});
        // The longest dead end, from its mouth.
        Polyline dead_end;
        for (Polyline line : seen.centre_lines) {
            for (int turn = 0; turn < 2; ++turn, std::ranges::reverse(line)) {
                const auto meets = [&](const Polyline& other) {
                    return other.front() == line.back() || other.back() == line.back();
                };
                const auto by_tip = [&](const Entrance& door) {
                    return glm::distance(door.at, line.back()) < 1.0F;
                };
                if (std::ranges::count_if(seen.centre_lines, meets) == 1 &&
                    std::ranges::none_of(seen.entrances, by_tip) &&
                    length_of(line) > length_of(dead_end)) {
                    dead_end = line;
                }
            }
        }
        REQUIRE_FALSE(dead_end.empty());
        maze.goal = maze.start;
        check_found_and_cured(barred(maze, dead_end, 1.25F), Kind::sealed_area, dead_end.back(),
                              length_of(dead_end), one_wall);
    }
}

TEST_CASE("an entrance that leads nowhere is found in every kind, and one cut cures it") {
    for (Maze maze : pinned_mazes(GENERATE(1, 2, 3))) {
        CAPTURE(maze.name, maze.seed);
        const Survey seen = survey(maze);
        const Entrance other = std::ranges::max(seen.entrances, {}, [&](const Entrance& door) {
            return glm::distance(door.at, *seen.start);
        });
        maze.goal = other.at / pitch_of(maze);
        Polyline way_in = survey(maze).route;
        std::ranges::reverse(way_in);
        maze.goal = maze.start;
        check_found_and_cured(barred(maze, way_in, 4.0F), Kind::blind_entrance, other.at, 1.0F,
                              one_wall);
    }
}

TEST_CASE("a squeeze between drawn walls is found, and widened") {
    for (Maze maze : pinned_mazes(1)) {
        if (maze.has_cells()) {
            continue;  // Their passages are whole corridors or nothing.
        }
        CAPTURE(maze.name);
        const Survey seen = survey(maze);
        maze = barred(maze, seen.route, length_of(seen.route) / 2.0F);
        const Polyline bar = std::visit(
            [](const auto& design) {
                if constexpr (requires { design.layout.strokes; }) {
                    return design.layout.strokes.back().points;
                }
                return Polyline{};
            },
            maze.design);
        const glm::vec2 middle = (bar.at(0) + bar.at(1)) / 2.0F;
        const glm::vec2 way = 0.2F * quarter_turn(glm::normalize(bar[1] - bar[0]));
        const Ring slit = thicken({{middle - way, middle + way}}, 0.14F, Ends::butt).at(0);
        check_found_and_cured(painted(maze, {Paint::road, Stroke::Shape::area, slit}),
                              Kind::narrow_passage, middle * pitch_of(maze), 1.0F, 1.0F);
    }
}

TEST_CASE("a missing post is a squeeze in a grid") {
    const GridLayout layout = checker::drawn({"#####", "#...#", "##..#", "#..##", "#####"});
    const Maze maze{
        .design = GridDesign{.layout = layout}, .start = {{-0.5, -0.5}}, .goal = {{0.5, -0.5}}};
    check_found_and_cured(maze, Kind::narrow_passage, {-1.25, 1.25}, 1.5F, 1.1F);
}

TEST_CASE("corridors narrower than a body are one problem in every kind, and are widened") {
    for (const Maze& maze : one_of_each(1)) {
        CAPTURE(maze.name);
        const Project project = alone(with_walls(maze, {.corridor = 0.4F, .thickness = 0.1F}));
        const std::vector<Problem> problems = build_world(project).problems;
        REQUIRE(problems.size() == 1);
        CHECK(problems[0].kind_name() == "narrow-passage");
        const Project cured = fixed(project, problems[0]);
        CHECK(build_world(cured).problems.empty());
        CHECK(plan_of(cured.all<Maze>()[0]).pieces() == 1);
    }
}

TEST_CASE("a solid grid is given a way through") {
    const Maze solid = laid_out({.design = GridDesign{{{6, 5}, Algorithm::solid}}});
    const Maze cured = with_all_fixed(alone(solid)).all<Maze>()[0];
    CHECK(plan_of(cured).joins(*solid.start * 2.5F, *solid.goal * 2.5F));
    CHECK(survey(cured).entrances.size() == 2);
}

TEST_CASE("a maze off the map is moved onto it, and one too large to stand is reported") {
    Project project = alone(one_of_each(1)[0]);
    project.all<Maze>()[0].placement.centre = {2, 100};
    const std::vector<Problem> problems = build_world(project).problems;
    REQUIRE(problems.size() == 1);
    CHECK(problems[0].kind == Kind::off_the_map);
    CHECK(build_world(fixed(project, problems[0])).problems.empty());

    const World huge = build_world(alone(laid_out({.design = GridDesign{{{2000, 2}}}})));
    REQUIRE(huge.problems.size() == 1);
    CHECK(huge.problems[0].kind == Kind::too_large);
    CHECK_FALSE(huge.sites[0].footprint);
}

TEST_CASE("a rebuild shares what did not change, and equals a fresh build") {
    Project project = starter_project();
    project.landscape.relief.resolution = 65;
    World world = build_world(project);
    const auto rebuild = [&](bool same_land, bool same_footprint, bool same_survey) {
        const World next = build_world(project, &world);
        CHECK((next.land == world.land) == same_land);
        CHECK((next.sites[0].footprint == world.sites[0].footprint) == same_footprint);
        CHECK((next.sites[0].survey == world.sites[0].survey) == same_survey);
        CHECK(next.sites[1].survey == world.sites[1].survey);

        const World fresh = build_world(project);
        CHECK(next.ground().heights == fresh.ground().heights);
        CHECK(next.land->colours == fresh.land->colours);
        CHECK(next.sites[0].maze == project.all<Maze>()[0]);
        CHECK(next.sites[0].level == fresh.sites[0].level);
        CHECK(next.sites[0].footprint->walls() == fresh.sites[0].footprint->walls());
        CHECK(next.sites[0].survey->route == fresh.sites[0].survey->route);
        world = next;
    };
    Maze& maze = project.all<Maze>()[0];
    maze.walls.height = 9.0F;
    rebuild(true, true, true);
    maze = with_end(maze, End::goal, {0.5, 0.5});
    rebuild(true, true, false);
    maze = painted(maze, {.points = {{-3.5, 0.5}, {3.5, 0.5}}});
    rebuild(true, false, false);
    maze.placement.degrees = 20.0F;
    rebuild(false, true, true);
    maze = with_walls(maze, {.corridor = 1.5F});
    rebuild(false, false, false);
    ++project.landscape.relief.seed;
    rebuild(false, true, true);

    // NOLINTNEXTLINE(misc-const-correctness): request_stop is const only in some libraries.
    std::stop_source source;
    source.request_stop();
    CHECK_THROWS_AS(build_world(project, nullptr, source.get_token()), Cancelled);
}

}  // namespace
}  // namespace wend
