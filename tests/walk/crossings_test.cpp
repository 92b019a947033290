#include "wend/base/random.h"
#include "wend/models/mesh.h"
#include "wend/walk/aiming.h"
#include "wend/walk/steps.h"
#include "wend/world/world.h"

#include "support/catch.h"
#include "support/gardens.h"

namespace wend {
namespace {

World woven_world(std::uint64_t seed, int crossings = 6) {
    Maze maze{.walls = {.corridor = seed % 5 == 4 ? 1.2F : 2.0F},
              .seed = seed,
              .difficulty = Difficulty::hard};
    maze.design.emplace<GridDesign>().recipe = {
        .cells = {13, 11},
        .algorithm = Algorithm::backtracker,
        .tiling = seed % 2 == 0 ? Tiling::square : Tiling::hex,
        .crossings = crossings};
    Project project = project_around(laid_out(maze));
    project.landscape.relief.resolution = 33;
    project.all<Maze>().front().placement.degrees = 17.0F * static_cast<float>(seed % 20);
    return build_world(project);
}

TEST_CASE("a walker follows the solution of 100 woven mazes, over their bridges and under them") {
    int over = 0;
    int under = 0;
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        CAPTURE(seed);
        const World world = woven_world(seed);
        const Site& site = world.sites.front();
        Body body = arrival(world);
        for (const glm::vec3 point : site.line_to_world(subdivided(site.survey->route, 0.5F))) {
            body = walk(world, body, plan_of(point) - body.position);
            REQUIRE(glm::distance(feet_of(world, body), point) < 0.02F);
            site.bridges->for_each_at(site.frame.to_local(body.position), 0.0F,
                                      [&](const Footbridge&, glm::vec2 own) {
                                          (point.y > site.level + 2.0F ? over : under) +=
                                              glm::length(own) < 0.26F ? 1 : 0;
                                      });
        }
        CHECK(at_goal(world, body.position));
    }
    CHECK(over > 100);
    CHECK(under > 100);
}

TEST_CASE("nobody drops off a footbridge, or gets onto one but by its steps") {
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        const World world = woven_world(seed);
        const Site& site = world.sites.front();
        Random random(seed);
        for (const Footbridge& bridge : site.bridges->all()) {
            for (const std::optional<float> storey :
                 {std::optional<float>(), {site.level + Footbridge::rise}}) {
                Body body{site.frame.to_map(bridge.centre), 0.0F, storey};
                REQUIRE(feet_of(world, body).y == Approx(storey.value_or(site.level)).margin(1e-3));
                glm::vec2 stride(0.0F);
                for (int step = 0; step < 600; ++step) {
                    stride = step % 20 == 0 ? 0.11F * direction_at(random.unit()) : stride;
                    const float before = feet_of(world, body).y;
                    body = walk(world, body, stride);
                    REQUIRE(std::abs(feet_of(world, body).y - before) < 0.1F);
                }
            }
        }
    }
}

TEST_CASE("a teleport or a step keeps to its own level at a crossing") {
    const World world = woven_world(0);
    const Site& site = world.sites.front();
    const Footbridge& bridge = site.bridges->all().front();
    const glm::vec2 centre = site.frame.to_map(bridge.centre);
    const auto thrown = [&](const Body& body, glm::vec2 way) {
        const Arc arc = throw_arc(world, body, feet_of(world, body) + glm::vec3(0.0F, 1.2F, 0.0F),
                                  glm::normalize(glm::vec3(way.x, -1.0F, way.y)));
        return arc.landing ? std::optional(feet_of(world, *arc.landing).y - site.level)
                           : std::nullopt;
    };
    const glm::vec2 along = site.frame.turn(bridge.along);
    const Body on_top = body_at(world, {.shape = {.at = centre}});
    CHECK_FALSE(thrown(on_top, quarter_turn(along)));
    CHECK(thrown(on_top, along).value() > 0.3F);
    CHECK_FALSE(thrown({centre}, along));
    CHECK(thrown({centre}, quarter_turn(along)).value() == Approx(0.0F).margin(0.01));

    Body body = Body::facing(centre - 2.0F * site.maze.walls.pitch() * along, along);
    for (int step = 0; step < 2; ++step) {
        body = stepped(world, body, Step::forward).value();
    }
    body = stepped(world, stepped(world, body, Step::left).value(), Step::forward).value();
    CHECK(feet_of(world, body).y == Approx(site.level + Footbridge::rise));
}

}  // namespace
}  // namespace wend
