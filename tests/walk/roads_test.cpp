#include "wend/project/maze_edits.h"
#include "wend/world/body.h"

#include "support/catch.h"
#include "support/roadscapes.h"

namespace wend {

TEST_CASE("a walker follows a road over its bridge and through its tunnel") {
    const World world = build_world(with_road(GENERATE(gorge(), ridge())));
    const Roadway& way = world.roads.at(0).ways[0];
    Body body{way.stations.front().on_map()};
    for (const Station& station : way.stations) {
        body = walk(world, body, station.on_map() - body.position);
        REQUIRE(glm::distance(feet_of(world, body), station.offset(0.0F)) < 0.15F);

        // The railing, or the lining.
        if (station.structure != Structure::surface && body.storey) {
            const Body aside = walk(world, body, 9.0F * quarter_turn(station.heading));
            REQUIRE(glm::distance(aside.position, body.position) < way.section.clear_half());
            REQUIRE(feet_of(world, aside).y == Approx(station.height()).margin(0.2));
        }
    }
}

TEST_CASE(
    "the paving before a draped maze is level, and one can walk from it to the door and back") {
    const int samples = GENERATE(101, 201);
    const float degrees = GENERATE(0.0F, 90.0F, 180.0F, 300.0F);
    CAPTURE(samples, degrees);
    const float spacing = 200.0F / static_cast<float>(samples - 1);
    Project park{landscape_of(
        {grid_of(glm::ivec2(samples),
                 [&](glm::ivec2 at) { return 0.2F * spacing * static_cast<float>(at.y); }),
         spacing})};
    park = with_added(park, laid_out({.placement = {{60, 100}, degrees},
                                      .footing = Footing::drape,
                                      .design = GridDesign{}}));
    const Site site = build_world(park).sites[0];
    const glm::vec2 door = site.maze.placement.to_map(site.survey->start.value());
    const World world = build_world(with_road(park, {.stops = {{180, 100}, door}}));

    const Roadway& way = world.roads.at(0).ways[0];
    for (const Station& station : way.stations) {
        for (const float side : {-1.0F, 1.0F}) {
            const glm::vec3 edge = station.offset(side * way.section.half());
            REQUIRE(world.ground().height_at({edge.x, edge.z}) == Approx(edge.y).margin(0.15));
        }
    }
    const glm::vec2 end = way.stations.back().on_map();
    CHECK(glm::distance(walk(world, {end}, door - end).position, door) < 0.1F);
    CHECK(glm::distance(walk(world, {door}, end - door).position, end) < 0.1F);
}

TEST_CASE("a walker passes under a bridge, but not through a pier") {
    const World world = build_world(with_road(gorge()));
    const Roadway& way = world.roads.at(0).ways[0];
    const auto on_the_floor = [&](std::size_t i) {
        return std::abs(way.stations[i].on_map().x - 200) < 13;
    };
    const auto pier = std::ranges::find_if(way.piers, on_the_floor);
    REQUIRE(pier != way.piers.end());
    const auto walk_under = [&](const Station& station) {
        const glm::vec2 across = quarter_turn(station.heading);
        const Body body = walk(world, {station.on_map() - 10.0F * across}, 20.0F * across);
        CHECK(feet_of(world, body).y == Approx(20.0F).margin(0.5));
        return glm::dot(body.position - station.on_map(), across);
    };
    CHECK(walk_under(way.stations[*pier]) < -way.section.pier_half());
    CHECK(walk_under(way.stations[on_the_floor(*pier + 5) ? *pier + 5 : *pier - 5]) ==
          Approx(10.0F).margin(0.01));
}

}  // namespace wend
