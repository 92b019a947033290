// Roads at the doors of mazes.

#include "wend/world/connecting.h"
#include "wend/world/fixes.h"

#include "parks.h"
#include "support/catch.h"

namespace wend {
namespace {

float farthest_off_the_ground(const World& world) {
    const Heightfield& ground = world.ground();
    float farthest = 0.0F;
    for (const Roadway& way : world.land->roads().ways()) {
        for (const Station& station : way.stations) {
            if (station.structure == Structure::surface) {
                const float height = bilinear(ground.heights, station.on_map() / ground.spacing);
                farthest = std::max(farthest, std::abs(height - station.height()));
            }
        }
    }
    return farthest;
}

}  // namespace

TEST_CASE("connecting entrances links every maze, once") {
    Project park = land_of([](glm::vec2 at) { return 0.04F * at.x; });
    for (const glm::vec2 centre : {glm::vec2(80, 90), {310, 120}, {190, 310}}) {
        park = with_maze(park, centre);
    }
    const Project linked = with_entrances_connected(park, build_world(park), {});
    const World world = build_world(linked);
    CHECK(linked.all<Road>().size() == 2);
    CHECK(world.problems.empty());
    for (const Site& site : world.sites) {
        CHECK(world.land->roads().nearest(site.maze.placement.to_map(site.survey->start.value()),
                                          4.0F));
    }
    CHECK(with_entrances_connected(linked, world, {}) == linked);
}

TEST_CASE("a door that a road passes is paved up to, by a path if it is above or below") {
    const auto [slope, aside, paths] = GENERATE(table<float, float, std::size_t>(
        {{0.0F, 9.0F, 0}, {0.0F, 20.0F, 0}, {0.1F, 18.0F, 1}, {-0.1F, 18.0F, 1}}));
    CAPTURE(slope, aside);
    Project park = land_of([&](glm::vec2 at) { return 50.0F + slope * at.y; });
    park = with_maze(with_maze(park, {100, 200}), {300, 200});
    const World bare = build_world(park);
    const glm::vec2 door = bare.sites[1].maze.placement.to_map(bare.sites[1].survey->start.value());
    const float line = door.y + std::copysign(aside, door.y - 200.0F);
    park = with_road(park, {.stops = {{20, line}, {380, line}}});

    const Project linked = with_entrances_connected(park, build_world(park), {});
    const World world = build_world(linked);
    CHECK(world.problems.empty());
    CHECK(linked.all<Road>().size() == 2 + 2 * paths);
    const auto side = world.land->roads().nearest(door, 2.0F);
    REQUIRE(side);
    const auto threshold = side->way->thresholds[1];
    CHECK(glm::distance(threshold.value_or(glm::vec2(0.0F)), door) < 1.0F);
    CHECK(side->way->length() < 2.0F * distance_to(world.roads[0].ways[0], door));
    CHECK(with_entrances_connected(linked, world, {}) == linked);
}

TEST_CASE("a lane reaches a maze draped over a steep slope, whichever way its door faces") {
    const float degrees = GENERATE(range(0.0F, 360.0F, 30.0F));
    CAPTURE(degrees);
    Project park = land_of([](glm::vec2 at) { return 0.3F * std::clamp(at.y, 150.0F, 250.0F); });
    park = with_maze(with_maze(with_maze(park, {201, 200.6F}), {70, 90}), {340, 310});
    park.all<Maze>()[0].placement.degrees = degrees;
    park.all<Maze>()[0].footing = Footing::drape;

    const World world = build_world(with_entrances_connected(park, build_world(park), {}));
    REQUIRE(world.problems.empty());
    CHECK(farthest_off_the_ground(world) < 0.15F);
    const glm::vec2 door =
        park.all<Maze>()[0].placement.to_map(world.sites[0].survey->start.value());
    float nearest_threshold = 1e9F;
    for (const Roadway& way : world.land->roads().ways()) {
        for (const auto& threshold : way.thresholds) {
            nearest_threshold = std::min(nearest_threshold,
                                         glm::distance(threshold.value_or(glm::vec2(0.0F)), door));
        }
    }
    CHECK(nearest_threshold < 1.0F);
}

TEST_CASE("two roads that meet at the door of a draped maze both lie on the ground") {
    Project park{preset(Landform::island, 29, 600.0F)};
    park.landscape.relief.resolution = 301;
    park = with_added(park, laid_out({.placement = {{327, 297}},
                                      .footing = Footing::drape,
                                      .design = GridDesign{{.cells = {10, 10}}},
                                      .seed = 0}));
    park = with_added(park, laid_out({.placement = {{351, 362}},
                                      .footing = Footing::drape,
                                      .design = CircularDesign{{.radius = 16.0F}},
                                      .seed = 1}));
    park = with_added(park, laid_out({.placement = {{203, 377}},
                                      .design = GridDesign{{.cells = {10, 10}}},
                                      .seed = 2}));
    for (const glm::vec2 end : {glm::vec2(348.2F, 342.7F), {186.5F, 365.8F}}) {
        park = with_road(park, {.stops = {{315.8F, 313.5F}, end}});
    }
    const World world = build_world(park);
    REQUIRE(world.roads.at(0).ways.size() * world.roads.at(1).ways.size() > 0);
    CHECK(farthest_off_the_ground(world) < 0.15F);
}

TEST_CASE("of two doors that cannot be linked, the one on the cliff is named") {
    Project park = land_of([](glm::vec2 at) { return 1.5F * std::max(at.x - 200.0F, 0.0F); });
    park = with_maze(with_maze(park, {330, 200}), {80, 200});
    park.all<Maze>()[0].footing = Footing::drape;
    if (GENERATE(false, true)) {
        std::ranges::reverse(park.all<Maze>());
    }
    const World world = build_world(with_entrances_connected(park, build_world(park), {}));
    CHECK(world.roads.at(0).laid->refusal.value().at.x > 250.0F);
}

TEST_CASE("a maze that is moved takes the roads at its doors along, and leaves the others") {
    Project park = with_maze(with_maze(plain(), {100, 200}), {300, 200});
    park = with_entrances_connected(park, build_world(park), {});
    const World before = build_world(with_road(park, {.stops = {{200, 380}, {300, 250}}}));

    Project moved = before.project;
    moved.all<Maze>()[1].placement = {{300, 110}, 90.0F};
    const World world = build_world(moved, &before);
    const std::vector<Road>& roads = world.project.all<Road>();
    CHECK(world.problems.empty());
    CHECK(roads[1].shape == moved.all<Road>()[1].shape);
    CHECK(roads[0].shape.stops[0] == park.all<Road>()[0].shape.stops[0]);
    const glm::vec2 door =
        moved.all<Maze>()[1].placement.to_map(world.sites[1].survey->start.value());
    CHECK(glm::distance(world.roads[0].ways.back().thresholds[1].value(), door) < 1.0F);
    CHECK(with_entrances_connected(world.project, world, {}) == world.project);
}

TEST_CASE("a maze that is set down by another's door, and moved on, leaves that its road") {
    Project park = with_maze(with_maze(plain(), {100, 200}), {300, 200});
    park = with_entrances_connected(park, build_world(park), {});
    const ObjectId maze = park.all<Maze>()[0].id;
    const Project beside = build_world(with_moved(park, maze, {301, 201})).project;
    const Project back = build_world(with_moved(beside, maze, {100, 200})).project;
    CHECK(back.all<Road>()[0].shape.stops[1] == park.all<Road>()[0].shape.stops[1]);
    CHECK(glm::distance(back.all<Road>()[0].shape.stops[0], park.all<Road>()[0].shape.stops[0]) <
          0.01F);
}

TEST_CASE("fixing all the problems of a flooded maze leaves it its road") {
    Project park = land_of([](glm::vec2 at) { return 0.03F * at.x; });
    park = with_maze(with_maze(park, {100, 200}), {300, 200});
    park = with_entrances_connected(park, build_world(park), {});
    park.landscape.sea_level = 4.0F;
    REQUIRE(build_world(park).roads.at(0).laid->refusal);

    const World world = build_world(with_all_fixed(park));
    CHECK(world.problems.empty());
    for (const Site& site : world.sites) {
        CHECK(world.land->roads().nearest(site.maze.placement.to_map(site.survey->start.value()),
                                          2.0F));
    }
}

}  // namespace wend
