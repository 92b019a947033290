#include "wend/base/random.h"
#include "wend/world/body.h"
#include "wend/world/world.h"

#include "project/specimens.h"
#include "support/catch.h"
#include "support/gardens.h"

namespace wend {
namespace {

glm::vec2 walked(const World& world, glm::vec2 from, glm::vec2 stride) {
    return walk(world, {from}, stride).position;
}

World world_around(Maze maze, float degrees = 0.0F) {
    maze.placement.degrees = degrees;
    return build_world(project_around(std::move(maze)));
}

/// A room of 10 m from wall to wall about (128, 128), with no way out.
Maze shut_room(float thickness) {
    Blocks blocks({3, 3}, Block::wall);
    blocks[{1, 1}] = Block::road;
    return {.walls = {10.0F, thickness}, .design = GridDesign{.layout = GridLayout{blocks}}};
}

/// 100 m a side: level to 50 m east, and then rising.
World hillside(float grade, std::optional<float> sea_level = {}) {
    Heightfield ground{Grid<float>({101, 101})};
    for_each_place({101, 101}, [&](glm::ivec2 at) {
        ground.heights[at] = grade * static_cast<float>(std::max(at.x - 50, 0));
    });
    return build_world({{.imported = ground, .sea_level = sea_level}});
}

}  // namespace

TEST_CASE("walls stop a body at any speed and angle") {
    const World world = world_around(shut_room(GENERATE(0.05F, 0.5F)), GENERATE(0.0F, 37.0F));
    const Placement& placement = world.sites[0].maze.placement;
    Random random(3);
    glm::vec2 position = placement.centre;
    float farthest = 0.0F;
    for (int stride = 0; stride < 600; ++stride) {
        const float length = std::exp(random.between(-4.0F, 5.0F));
        position = walked(world, position, length * direction_at(random.unit()));
        const glm::vec2 local = glm::abs(placement.to_local(position));
        farthest = std::max({farthest, local.x, local.y});
    }
    CHECK(farthest < 4.8F);
    CHECK(farthest > 4.7F);
}

TEST_CASE("a body slides along a wall, and comes out of one") {
    const World world = world_around(shut_room(0.5F));
    const glm::vec2 slid = walked(world, {132, 126}, {3, 3});
    CHECK(slid.x == Approx(132.76F).margin(0.02));
    CHECK(slid.y == Approx(129.0F).margin(0.02));
    CHECK(walked(world, {133.1F, 128}, {0, 0}).x < 132.8F);
    CHECK(walked(world, {133.4F, 128}, {0, 0}).x > 133.7F);
}

TEST_CASE("a body climbs a slope, but not a cliff") {
    const World slope = hillside(0.5F);
    const glm::vec3 feet = feet_at(slope, walked(slope, {40, 50}, {30, 0}));
    CHECK(feet.x == Approx(70.0F).margin(0.01));
    CHECK(feet.y == Approx(10.0F).margin(0.01));
    CHECK(walked(hillside(3.0F), {40, 50}, {30, 0}).x == Approx(50.0F).margin(0.15));
}

TEST_CASE("no stride leaves the map") {
    const World world = hillside(0.0F);
    CHECK(walked(world, {5, 50}, {-GENERATE(10.0F, 1e12F), 0}) == glm::vec2(0, 50));
    CHECK(walked(world, {5, 50}, {std::numeric_limits<float>::quiet_NaN(), 0}) == glm::vec2(5, 50));
    CHECK(arrival(world).position == glm::vec2(50, 50));
}

TEST_CASE("a visitor can walk from arrival to the goal in every kind of maze, turned or not") {
    const float degrees = GENERATE(0.0F, 125.0F);
    for (const Maze& maze : one_of_each(4)) {
        CAPTURE(maze.name, degrees);
        const World world = world_around(maze, degrees);
        const Site& site = world.sites[0];
        glm::vec2 position = arrival(world).position;
        CHECK_FALSE(at_goal(world, position));
        for (const glm::vec2 point : site.maze.placement.to_map(site.survey->route)) {
            position = walked(world, position, point - position);
            REQUIRE(glm::distance(position, point) < 0.3F);
        }
        CHECK(at_goal(world, position));
    }
}

TEST_CASE("a visitor arrives outside, and walks straight ahead into the maze") {
    const float degrees = GENERATE(0.0F, -70.0F);
    for (const Maze& maze : one_of_each(6)) {
        CAPTURE(maze.name, degrees);
        const World world = world_around(maze, degrees);
        const Site& site = world.sites[0];
        const auto is_inside = [&](glm::vec2 point) {
            return encloses(site.footprint->ground(), site.maze.placement.to_local(point));
        };
        const Body body = arrival(world);
        CHECK_FALSE(is_inside(body.position));
        CHECK(is_inside(walked(world, body.position, 4.0F * body.forward())));
    }
}

TEST_CASE("a neighbour's wall never stands between a visitor and the entrance") {
    Project project = project_around(grid_maze({5, 5}));
    const World alone = build_world(project);
    const Body body = arrival(alone);
    Maze neighbour = shut_room(0.5F);
    neighbour.placement.centre = body.position - 4.5F * body.forward();
    const World crowded = build_world(with_added(project, neighbour));

    const glm::vec2 start = project.all<Maze>()[0].placement.to_map(*alone.sites[0].survey->start);
    const glm::vec2 from = arrival(crowded).position;
    CHECK(glm::distance(walked(crowded, from, start - from), start) < 0.1F);
}

TEST_CASE("a walker wades up to the waist, and can always get out again") {
    const World shore = hillside(0.1F, 3.0F);
    CHECK(walked(shore, {95, 50}, {-90, 0}).x == Approx(70.0F).margin(0.2));
    CHECK(walked(shore, {10, 50}, {85, 0}).x == Approx(95.0F).margin(0.01));
}

TEST_CASE("yaw is clockwise from north") {
    CHECK(Body{}.forward().y == Approx(-1.0F));
    CHECK(Body{.yaw_degrees = 90}.forward().x == Approx(1.0F));
    CHECK(Body::facing({}, {-2, 0}).yaw_degrees == Approx(270.0F));
}

}  // namespace wend
