#include "wend/walk/steps.h"

#include "support/catch.h"
#include "support/gardens.h"
#include "support/roadscapes.h"

namespace wend {

TEST_CASE("steps with one hand on the wall lead from the entrance to the goal") {
    Project project = small_garden();
    project.all<Maze>()[0].placement.degrees = GENERATE(0.0F, 37.0F);
    const World world = build_world(project);
    const float pitch = project.all<Maze>()[0].walls.pitch();
    const auto take = [&](const Body& body, Step step) {
        return stepped(world, body, step).value();
    };
    Body body = on_a_cell(world, arrival(world)).value();
    const auto is_inside = [&] {
        return bounds_of(project.all<Maze>()[0])
            .contains(project.all<Maze>()[0].placement.to_local(body.position));
    };
    for (int steps = 0; steps < 3 && !is_inside(); ++steps) {
        body = take(body, Step::forward);
    }
    REQUIRE(is_inside());
    int bumps = 0;
    for (int steps = 0; steps < 2000 && !at_goal(world, body.position); ++steps) {
        const Body from = std::exchange(body, take(body, Step::forward));
        const float gone = glm::distance(from.position, body.position);
        REQUIRE((gone < 1e-3F || gone == Approx(pitch).margin(1e-2)));
        if (gone < 1e-3F || !is_inside()) {
            ++bumps;
            body = take(from, Step::left);
        } else {
            REQUIRE(glm::distance(take(body, Step::back).position, from.position) < 1e-2F);
            body = take(body, Step::right);
        }
    }
    CHECK(at_goal(world, body.position));
    CHECK(bumps > 0);
    CHECK_FALSE(stepped(world, {{5, 5}}, Step::forward));
}

TEST_CASE("a direction has the name of the nearest point of the compass") {
    CHECK(direction_name(0) == "North");
    CHECK(direction_name(350) == "North");
    CHECK(direction_name(-90) == "West");
    CHECK(direction_name(130) == "South-east");
}

TEST_CASE("a marker on a bridge stands on its deck") {
    const World spanned = build_world(with_road(gorge()));
    const Roadway& way = spanned.roads.at(0).ways[0];
    const Station& middle = way.stations[(way.runs().at(1).first + way.runs().at(1).end) / 2];
    CHECK(feet_of(spanned, body_at(spanned, {.shape = {middle.on_map()}})).y ==
          Approx(middle.height()).margin(0.01));
    CHECK(feet_of(spanned, body_at(spanned, {.shape = {{200, 20}}})).y == 20.0F);
}

}  // namespace wend
