#include "wend/base/random.h"
#include "wend/project/theming.h"
#include "wend/world/body.h"
#include "wend/world/fixes.h"

#include "support/catch.h"
#include "support/gardens.h"
#include "support/roadscapes.h"

namespace wend {
namespace {

using Kind = Problem::Kind;

/// An empty room, 10.5 m square, whose start is where its west door would be.
Maze room_at(glm::vec2 centre, bool west_door, bool east_door, float degrees = 0.0F) {
    Blocks blocks({9, 9}, Block::wall);
    for_each_place({1, 1}, {8, 8}, [&](glm::ivec2 at) { blocks[at] = Block::road; });
    blocks[{0, 3}] = west_door ? Block::road : Block::wall;
    blocks[{8, 3}] = east_door ? Block::road : Block::wall;
    return {.placement = {centre, degrees},
            .design = GridDesign{.layout = GridLayout{blocks}},
            .start = glm::vec2(-2.0F, -0.5F),
            .goal = glm::vec2(east_door ? 2.0F : 1.5F, -0.5F)};
}

std::vector<std::string> messages_of(const Project& project, Kind kind) {
    std::vector<std::string> messages;
    for (const Problem& problem : build_world(project).problems) {
        if (problem.kind == kind) {
            messages.push_back(problem.message);
        }
    }
    return messages;
}

TEST_CASE("a door that faces a neighbour's wall is a problem, unless a body fits between them") {
    const float degrees = GENERATE(0.0F, 17.0F, 45.0F, 200.0F);
    const float gap = GENERATE(0.1F, 0.4F, 0.6F, 0.7F, 2.0F);
    CAPTURE(degrees, gap);
    const Placement frame{{200, 200}, degrees};
    Project project = with_added(plain(), room_at(frame.centre, true, true, degrees));
    project = with_added(
        project, room_at(frame.to_map(glm::vec2(-10.5F - gap, 0.0F)), true, false, degrees));
    const std::vector<Problem> problems = build_world(project).problems;
    REQUIRE(problems.size() == (gap < body_width ? 1 : 0));
    if (gap < body_width) {
        CHECK(problems[0].kind == Kind::blocked_entrance);
        CHECK(problems[0].object == project.all<Maze>()[0].id);
        CHECK(glm::distance(problems[0].at, frame.to_map(glm::vec2(-5.0F, -1.25F))) < 0.5F);
        CHECK(build_world(with_all_fixed(project)).problems.empty());
    }
}

TEST_CASE("mazes may be chained door to door, but the first needs a way in") {
    Project project = with_added(plain(), room_at({200, 200}, true, true));
    project = with_added(project, room_at({210.5F, 200}, true, false));
    CHECK(build_world(project).problems.empty());
    project = with_added(project, room_at({189.5F, 200}, true, false));
    CHECK(messages_of(project, Kind::blocked_entrance).size() == 2);
}

TEST_CASE("a courtyard that other mazes close is not open ground") {
    Project project = with_added(plain(), room_at({210.5F, 200}, true, false));
    for (const glm::vec2 way : {glm::vec2(0, -1), {0, 1}, {-1, 0}}) {
        project = with_added(
            project, room_at(glm::vec2(200) + 10.5F * way, true, false, 360.0F * turns_of(-way)));
    }
    CHECK_THAT(messages_of(project, Kind::blocked_entrance).at(0), says("walls are in the way"));
}

TEST_CASE("a cliff or deep water all round shuts a maze off, until a road crosses it") {
    const auto mound = [](float top, float side) {
        return land_of([=](glm::vec2 at) {
            return top * plateau(glm::distance(at, glm::vec2(200)), 24, side);
        });
    };
    const Maze maze = room_at({200, 200}, true, false);
    CHECK(build_world(with_added(mound(3, 8), maze)).problems.empty());
    CHECK_THAT(messages_of(with_added(mound(40, 4), maze), Kind::blocked_entrance).at(0),
               says("too steep"));

    Project moat = with_added(
        land_of([](glm::vec2 at) {
            return 1.0F - 3.0F * plateau(glm::distance(at, glm::vec2(200)) - 32.0F, 4, 6);
        }),
        maze);
    moat.landscape.sea_level = 0.0F;
    CHECK_THAT(messages_of(moat, Kind::blocked_entrance).at(0), says("too deep"));
    CHECK(build_world(with_road(moat, {.stops = {{100, 200}, {186, 200}}})).problems.empty());
}

TEST_CASE("a frozen lake does not shut off a maze on its island, however steep its bed") {
    const float depth = GENERATE(4.0F, 40.0F);
    CAPTURE(depth);
    const Project flat{{.relief = {.size = 200.0F, .resolution = 201}}};
    const Project island = with_added(with_added(flat, room_at({100, 100}, true, false)),
                                      DugLake{.shape = {{100, 100}, 45.0F, depth}});
    CHECK(messages_of(island, Kind::blocked_entrance).size() == 1);

    const Project frozen = with_theme(island, {.name = "arctic", .biome = {.is_frozen = true}});
    CHECK(messages_of(frozen, Kind::blocked_entrance).empty());
}

TEST_CASE("a maze with no entrance is a problem, unless its start was put inside it") {
    const Maze maze = room_at({200, 200}, false, false);
    const Project project = with_added(plain(), maze);
    CHECK(messages_of(project, Kind::no_entrance).size() == 1);
    const World cured = build_world(with_all_fixed(project));
    CHECK(cured.problems.empty());
    CHECK(cured.sites[0].survey->entrances.size() == 1);
    CHECK(build_world(with_added(plain(), with_end(maze, End::start, {-0.5F, 0.5F})))
              .problems.empty());
}

TEST_CASE(
    "where there is no problem, a walker gets from arrival to the goal, even in a coarse wood") {
    Random random(1);
    int walked = 0;
    for (std::uint64_t seed = 1; seed <= 12; ++seed) {
        Project project{preset(seed % 2 == 0 ? Landform::hills : Landform::valley, seed)};
        project.landscape.relief.resolution = seed % 3 == 0 ? 17 : 129;
        project.landscape.cover.forest = 1.0F;
        Maze maze = grid_maze({7, 7}, seed);
        maze.footing = seed % 4 < 2 ? Footing::drape : Footing::level;
        maze.placement = {{random.between(300, 700), random.between(300, 700)},
                          random.between(0, 90)};
        const World world = build_world(with_added(project, maze));
        if (!world.problems.empty()) {
            continue;
        }
        ++walked;
        Body body = arrival(world);
        for (const glm::vec2 point : maze.placement.to_map(world.sites[0].survey->route)) {
            body = walk(world, body, point - body.position);
            CAPTURE(seed);
            REQUIRE(glm::distance(body.position, point) < 0.05F);
        }
    }
    CHECK(walked >= 6);
}

TEST_CASE("a walker goes round a tree, and never through it") {
    Project wood = plain();
    wood.landscape =
        brushed(wood.landscape, {Brush::Kind::plant, 60.0F, 1.0F}, {{150, 200}, {250, 200}});
    const World world = build_world(wood);
    REQUIRE(world.land->trees.size() > 100);
    for (const Tree& tree : world.land->trees) {
        const glm::vec2 trunk(tree.at.x, tree.at.z);
        Body body{clear_of_obstacles(world, trunk - glm::vec2(1.3F, 0.02F))};
        for (int step = 0; step < 30; ++step) {
            body = walk(world, body, {0.1F, 0.0F});
            REQUIRE(glm::distance(body.position, trunk) > tree.solid_radius() + 0.2F);
        }
    }
}

}  // namespace
}  // namespace wend
