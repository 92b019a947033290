#include "wend/world/attachment.h"

#include "wend/project/resizing.h"
#include "wend/world/connecting.h"

#include "parks.h"
#include "support/catch.h"

namespace wend {
namespace {

Project linked_pair(Doors which = Doors::at_starts) {
    const Project park = with_maze(with_maze(plain(), {150, 200}), {250, 200});
    return with_entrances_connected(park, build_world(park), road_of(RoadPreset::footpath), which);
}

Project with_marker(const Project& park, glm::vec2 at) {
    return with_anchors_chosen(with_added(park, Marker{.shape = {at, 10.0F}}));
}

glm::vec2 start_of(const Site& site) {
    return site.maze.placement.to_map(site.survey->start.value());
}

void check_starts_are_paved(const World& world) {
    CHECK(world.problems.empty());
    for (const Site& site : world.sites) {
        CHECK(is_paved_to(world, start_of(site)));
    }
}

}  // namespace

TEST_CASE("a road follows its door through a new layout, a turn, other walls and a new footing") {
    Project park = linked_pair();
    for (int change = 0; change < 12; ++change) {
        CAPTURE(change);
        Maze maze = park.all<Maze>()[1];
        if (change % 4 == 0) {
            maze.seed = 10 + change;
            maze = laid_out(maze);
        } else if (change % 4 == 1) {
            maze.placement.degrees += 55.0F;
        } else if (change % 4 == 2) {
            WallSettings walls = maze.walls;
            walls.corridor += 0.4F;
            maze = with_walls(maze, walls);
        } else {
            maze.footing = maze.footing == Footing::level ? Footing::drape : Footing::level;
        }
        const World world = build_world(with_replaced(park, maze));
        check_starts_are_paved(world);
        park = world.project;
    }
}

TEST_CASE("a marker goes and turns with the maze that it stands in, and one far off stays") {
    Project park = with_marker(with_marker(with_maze(plain(), {150, 200}), {153, 196}), {300, 300});
    park.all<Maze>()[0].placement = {{100, 100}, 90.0F};
    const Project followed = build_world(park).project;
    const Marker::Shape& inside = followed.all<Marker>()[0].shape;
    CHECK(glm::distance(inside.at, park.all<Maze>()[0].placement.to_map(glm::vec2(3, -4))) < 0.01F);
    CHECK(inside.yaw_degrees == Approx(100.0F));
    CHECK(followed.all<Marker>()[1] == park.all<Marker>()[1]);
}

TEST_CASE("a marker at the start follows it to a new layout") {
    Project park = with_maze(plain(), {150, 200});
    const glm::vec2 first = start_of(build_world(park).sites[0]);
    park = with_marker(park, first);
    Maze maze = park.all<Maze>()[0];
    maze.seed = 4;
    const World world = build_world(with_replaced(park, laid_out(maze)));
    REQUIRE(glm::distance(start_of(world.sites[0]), first) > 2.0F);
    CHECK(glm::distance(world.project.all<Marker>()[0].shape.at, start_of(world.sites[0])) < 0.01F);
}

TEST_CASE("what is taken away from a maze, or outlives it, stays where it is") {
    Project park = with_marker(with_maze(plain(), {150, 200}), {153, 196});
    const ObjectId maze = park.all<Maze>()[0].id;
    const ObjectId marker = park.all<Marker>()[0].id;
    CHECK(build_world(without(park, maze)).project.all<Marker>()[0].shape.at ==
          glm::vec2(153, 196));

    park = with_anchors_chosen(with_moved(park, marker, {300, 300}));
    CHECK(build_world(with_moved(park, maze, {80, 80})).project.all<Marker>()[0].shape.at ==
          glm::vec2(300, 300));
}

TEST_CASE("a park keeps its layout and its roads on a map of another size") {
    const Project park = with_marker(linked_pair(), {200, 240});
    const float size = GENERATE(200.0F, 800.0F);
    const World world =
        build_world(with_landscape(park, {.relief = {.size = size, .resolution = 101}}));
    check_starts_are_paved(world);
    const glm::vec2 west = world.sites[0].maze.placement.centre;
    CHECK(world.sites[1].maze.placement.centre - west == glm::vec2(100, 0));
    CHECK(world.project.all<Marker>()[0].shape.at - west == glm::vec2(50, 40));
}

TEST_CASE("mazes that no longer fit close in, and keep their roads") {
    Project park = with_maze(with_maze(plain(), {80, 200}), {320, 200});
    park = with_entrances_connected(park, build_world(park), road_of(RoadPreset::footpath));
    const float size = GENERATE(280.0F, 200.0F, 120.0F);
    CAPTURE(size);
    check_starts_are_paved(
        build_world(with_landscape(park, {.relief = {.size = size, .resolution = 101}})));
}

TEST_CASE("a marker beside a maze stays beside it as it grows") {
    Project park = with_marker(with_maze(plain(), {150, 200}), {168, 200});
    Maze maze = park.all<Maze>()[0];
    std::get<GridDesign>(maze.design).recipe.cells = {20, 20};
    const Project grown = build_world(with_replaced(park, laid_out(maze))).project;
    CHECK(glm::distance(grown.all<Marker>()[0].shape.at, {168.0F + 4.0F * pitch_of(maze), 200}) <
          0.01F);
}

TEST_CASE("roads that had to share a door part again when the doors come back") {
    const Project park = with_added(plain(), laid_out({.placement = {{200, 200}},
                                                       .design = CircularDesign{{.radius = 14.0F}},
                                                       .seed = 1}));
    World world = build_world(with_entrances_connected(park, build_world(park),
                                                       road_of(RoadPreset::footpath), Doors::all));
    for (const int entrances : {1, 3, 2, 3}) {
        Maze maze = world.project.all<Maze>()[0];
        std::get<CircularDesign>(maze.design).recipe.entrances = entrances;
        maze.seed += 1;
        world = build_world(with_replaced(world.project, laid_out(maze)));
        for (const Entrance& entrance : world.sites[0].survey->entrances) {
            CAPTURE(entrances);
            CHECK((entrances < 3 || is_paved_to(world, maze.placement.to_map(entrance.at))));
        }
    }
    CHECK(world.problems.empty());
}

TEST_CASE("every entrance can be served") {
    const World world = build_world(linked_pair(Doors::all));
    CHECK(world.problems.empty());
    for (const Site& site : world.sites) {
        REQUIRE(site.survey->entrances.size() == 2);
        for (const Entrance& entrance : site.survey->entrances) {
            CHECK(is_paved_to(world, site.maze.placement.to_map(entrance.at)));
        }
    }
}

TEST_CASE("a door that is out of reach is one problem, and the others are connected") {
    Project park = land_of([](glm::vec2 at) {
        return 10.0F + 150.0F * plateau(at.x - 200, 45, 6) * plateau(at.y - 140, 45, 6);
    });
    park = with_maze(with_maze(with_maze(park, {200, 140}), {70, 250}), {330, 250});
    const World world = build_world(with_entrances_connected(
        park, build_world(park), {.no_bridges = true, .no_tunnels = true}));
    REQUIRE(world.problems.size() == 1);
    CHECK_THAT(world.problems[0].message, says("to " + world.sites[0].maze.name + ":"));
    CHECK(unbuilt_road_to_a_door(world) == &world.roads.back());
    CHECK(is_paved_to(world, start_of(world.sites[1])));
    CHECK(is_paved_to(world, start_of(world.sites[2])));
}

TEST_CASE("a road keeps its course until an edit touches it") {
    // It bends round a wood, and would run straight without.
    Project park = plain();
    park.landscape = brushed(park.landscape, {Brush::Kind::plant, 60.0F, 1.0F}, {{200, 200}});
    park = build_world(with_road(park, {.no_tunnels = true, .costs = {.forest = 10.0F}})).project;
    const Polyline course = build_world(park).roads.at(0).ways[0].course();
    const glm::vec2 middle = course[course.size() / 2];
    REQUIRE(std::abs(middle.y - 200.0F) > 20.0F);

    Project cleared = park;
    cleared.landscape = plain().landscape;
    SECTION("but not for a better way that opens elsewhere") {
        CHECK(build_world(cleared).roads.at(0).ways[0].course() == course);
    }
    SECTION("a change of its own") {
        cleared.all<Road>()[0].shape.width = 4.0F;
        CHECK(distance_to(build_world(cleared).roads.at(0).ways[0], {200, 200}) < 2.0F);
    }
    SECTION("a maze that is put on it") {
        CHECK(distance_to(build_world(with_maze(park, middle)).roads.at(0).ways[0], middle) >
              15.0F);
    }
    SECTION("ground that is raised under it") {
        cleared = with_added(cleared, Mountain{.shape = {middle, 15.0F, 30.0F}});
        CHECK(distance_to(build_world(cleared).roads.at(0).ways[0], middle) > 10.0F);
    }
}

}  // namespace wend
