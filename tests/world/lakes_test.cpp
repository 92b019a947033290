#include "wend/base/random.h"
#include "wend/world/world.h"

#include "support/catch.h"
#include "support/gardens.h"

namespace wend {
namespace {

TEST_CASE("a lake is as wide and as deep as it is asked to be") {
    const Project flat{{.relief = {.size = 200.0F, .resolution = 201}}};
    const World world = build_world(with_added(flat, DugLake{.shape = {{100, 100}, 30.0F, 4.0F}}));
    REQUIRE(world.water().lakes.size() == 1);
    CHECK(signed_area(world.water().lakes[0].outline) == Approx(3.1416 * 30 * 30).epsilon(0.05));
    CHECK(world.wading_depth_at({100, 100}) == Approx(4.0F).margin(0.1));
    CHECK(world.ground().height_at({20, 20}) == 0.0F);
}

TEST_CASE("a drawn shore is kept, bays and all") {
    const Project flat{{.relief = {.size = 200.0F, .resolution = 201}}};
    const Polyline hook{{40, 40}, {160, 40}, {160, 80}, {80, 80}, {80, 160}, {40, 160}};
    const World world =
        build_world(with_added(flat, ObjectKind<DugLake>::drawn(hook, flat.landscape.bounds(), 0)));
    CHECK(world.wading_depth_at({140, 60}) > 1.0F);
    CHECK(world.wading_depth_at({60, 140}) > 1.0F);
    CHECK(world.wading_depth_at({110, 110}) == 0.0F);
}

TEST_CASE("on any slope a lake holds its water within its banks, and out of the mazes") {
    Project hills{preset(Landform::hills, 2, 300.0F)};
    hills.landscape.relief.resolution = 129;
    hills.landscape.sea_level.reset();
    Maze maze = grid_maze({6, 6});
    maze.placement.centre = {150, 150};
    hills = with_added(hills, maze);
    const World dry = build_world(hills);
    Random random(3);
    for (int trial = 0; trial < 20; ++trial) {
        const float reach = trial % 2 == 0 ? 150.0F : 35.0F;
        const glm::vec2 at(150.0F + random.between(-reach, reach),
                           150.0F + random.between(-reach, reach));
        CAPTURE(trial, at.x, at.y);
        const World world = build_world(with_added(hills, DugLake{.shape = {at, 30.0F}}), &dry);
        REQUIRE(world.water().lakes.size() == 1);
        const Lake& lake = world.water().lakes.front();
        for (const glm::vec2 shore : lake.outline) {
            CHECK(glm::distance(shore, at) < 45.0F);
            CHECK(world.ground().height_at(shore) == Approx(lake.level).margin(0.01));
        }
        for (const glm::vec2 corner : corners_of(maze)) {
            CHECK(world.wading_depth_at(corner) == 0.0F);
            CHECK(world.ground().height_at(corner) ==
                  Approx(dry.ground().height_at(corner)).margin(0.02));
        }
    }
}

}  // namespace
}  // namespace wend
