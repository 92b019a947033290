#include "interaction/visitor.h"

#include "wend/project/maze_edits.h"

#include "garden.h"
#include "openxr/frame_pacer.h"
#include "openxr/visibility_mask.h"
#include "support/roadscapes.h"

namespace wend {
namespace {

constexpr float frame = 1.0F / 90;

glm::quat turned(float degrees, glm::vec3 axis) {
    return glm::angleAxis(glm::radians(degrees), axis);
}

/// Someone far from the room's origin, and facing along none of its axes.
struct Guest : Garden {
    Guest() {
        options.editing = {[this](ObjectId, const Stroke& stroke) { strokes.push_back(stroke); },
                           [this] { ++undos; }};
        point(0);
    }

    void arrive(const Body& body, bool knows_floor = true) {
        options.arrival = body;
        visitor.emplace(options, knows_floor);
        pass();
    }

    InputResponse pass(int frames = 1) {
        InputResponse response;
        for (int i = 0; i < frames; ++i) {
            response = visitor->advance(world, head, hands, frame);
            teleports += response.event == WalkEvent::teleport ? 1 : 0;
        }
        return response;
    }

    /// Holds an input for a few frames, and returns the last of them.
    template <typename Input>
    InputResponse push(Input Hands::* input, Input value) {
        hands.*input = value;
        InputResponse held = pass(3);
        hands.*input = Input{};
        last = pass();
        return held;
    }

    /// Holds the right hand out ahead.
    void point(float degrees_up) {
        hands.right = {head.position + head.orientation * glm::vec3(0.1F, -0.3F, -0.3F),
                       head.orientation * turned(degrees_up, {1, 0, 0})};
    }

    void step_ahead(float metres) { head.position += head.forward() * metres; }
    [[nodiscard]] Pose eyes() const { return visitor->rig().in_landscape(head); }
    [[nodiscard]] float gone() const {
        return glm::distance(on_map(eyes().position), options.arrival.position);
    }

    /// Opens the menu, and pulls the trigger on the row that is `row` from the bottom.
    InputResponse choose(int row) {
        hands.left = {head.position + head.orientation * glm::vec3(-0.1F, -0.3F, -0.5F)};
        point(0);
        // Its rows are the first gizmos, where the wearer sees them.
        const Part shown = push(&Hands::menu, true).guides.gizmos.at(row);
        const glm::vec3 target =
            glm::inverse(visitor->rig().landscape_from_room()) * shown.transform[3];
        hands.right->orientation = look_at(hands.right->position, target, {}).orientation;
        hands.trigger = true;
        InputResponse chosen = pass();
        hands.trigger = false;
        last = pass();
        return chosen;
    }

    VisitOptions options;
    std::optional<Visitor> visitor;
    Pose head{{3, 1.8F, -2}, turned(70, {0, 1, 0})};
    Hands hands;
    InputResponse last;
    std::vector<Stroke> strokes;
    int undos = 0;
    int teleports = 0;
};

bool is_lit(const InputResponse& response) {
    return std::ranges::count(response.guides.gizmos, MaterialId::highlight, &Part::material) == 1;
}

TEST_CASE_METHOD(
    Guest, "the wearer places a prop, picks it up, turns, scales and copies it, and removes it") {
    Project project = small_garden();
    options.editing->edit_prop = [&](const PropEdit& edit) {
        project = with_prop_edit(project, edit);
        world = std::make_shared<const World>(build_world(project));
    };
    arrive({{20, 20}, 90});
    choose(6);
    const auto aim = [&](glm::vec3 place) {
        const glm::vec3 target =
            glm::inverse(visitor->rig().landscape_from_room()) * glm::vec4(place, 1);
        hands.right->orientation = look_at(hands.right->position, target, {}).orientation;
    };
    const auto pull_at = [&](glm::vec3 place) {
        aim(place);
        push(&Hands::trigger, true);
    };
    // The two commands are the first gizmos, and then each model has a tile and a miniature.
    const auto gizmo_at = [&](int index) {
        return glm::vec3(pass().guides.gizmos.at(index).transform[3]);
    };
    pull_at(gizmo_at(2 + 2 * static_cast<int>(BuiltinProp::urn)));
    pull_at({23, 0, 22});
    REQUIRE(project.all<Prop>().size() == 1);
    const Prop placed = project.all<Prop>().front();
    CHECK(placed.is(BuiltinProp::urn));
    CHECK(glm::distance(placed.shape.at, {23, 22}) < 0.2F);

    pull_at({23, 0.7F, 22});
    for (const glm::vec2 stick : {glm::vec2(1, 0), {0, 1}}) {
        hands.right_stick = stick;
        pass(90);
    }
    hands.right_stick = {};
    aim({25, 0, 22});
    push(&Hands::squeeze, true);
    pull_at({23, 0, 24});
    REQUIRE(project.all<Prop>().size() == 2);
    const Prop::Shape moved = project.all<Prop>().front().shape;
    CHECK(glm::distance(moved.at, {23, 24}) < 0.2F);
    CHECK(std::remainder(moved.yaw_degrees - placed.shape.yaw_degrees, 360.0F) ==
          Approx(90).margin(2));
    CHECK(moved.height.value() ==
          Approx(2 * builtin_prop({BuiltinProp::urn}).height()).epsilon(0.05));
    CHECK(gone() < 0.01F);

    pull_at({25, 1, 22});
    pull_at(gizmo_at(0));
    CHECK(project.all<Prop>().size() == 1);
    CHECK(strokes.empty());
}

TEST_CASE("a pose's angles are those of the record: clockwise, up, and to the right") {
    const Pose pose{.orientation =
                        turned(-250, {0, 1, 0}) * turned(20, {1, 0, 0}) * turned(10, {0, 0, -1})};
    CHECK(pose.yaw_degrees() == Approx(250));
    CHECK(pose.pitch_degrees() == Approx(20));
    CHECK(pose.roll_degrees() == Approx(10));
}

TEST_CASE_METHOD(Guest, "a visit begins at the arrival, at the right height standing or seated") {
    const auto [knows_floor, in_room, expected] = GENERATE(table<bool, float, float>(
        {{true, 1.8F, 1.8F}, {true, 1.15F, eye_height}, {false, 0.0F, eye_height}}));
    head.position.y = in_room;
    arrive({{20, 20}, 90}, knows_floor);
    CHECK(glm::distance(eyes().position, glm::vec3(20, expected, 20)) < 0.001F);
    CHECK(eyes().yaw_degrees() == Approx(90));

    step_ahead(0.7F);
    pass();
    CHECK(glm::distance(on_map(eyes().position), {20.7F, 20}) < 0.001F);

    head = {{0, in_room, 0}};
    visitor->recentre();
    pass();
    CHECK(glm::distance(eyes().position, glm::vec3(20.7F, expected, 20)) < 0.001F);
    CHECK(eyes().yaw_degrees() == Approx(90));
}

TEST_CASE_METHOD(Guest, "a headset that is picked up from a desk finds the wearer's own height") {
    const auto [knows_floor, worn] =
        GENERATE(table<bool, float>({{true, 1.7F}, {true, 1.5F}, {true, 1.2F}, {false, 1.7F}}));
    const float expected = knows_floor && worn > 1.35F ? worn : eye_height;
    head.position.y = 0.75F;
    arrive({{20, 20}, 90}, knows_floor);
    while (head.position.y < worn) {
        head.position.y = std::min(head.position.y + 0.013F, worn);
        pass();
    }
    CHECK(eyes().position.y == Approx(expected).margin(expected == worn ? 0.001 : 0.2));

    visitor->measure_again();
    pass();
    CHECK(glm::distance(eyes().position, glm::vec3(20, expected, 20)) < 0.001F);
    head.position.y -= 0.6F;  // Crouching is no reason to measure again.
    pass();
    CHECK(eyes().position.y == Approx(expected - 0.6F));
}

TEST_CASE_METHOD(Guest, "each push of the right stick is one turn, about the head") {
    arrive({{20, 20}, 90});
    for (const float lean : {1.0F, 1.0F, 0.6F, 1.0F, 0.0F, 1.0F, 0.0F, -1.0F}) {
        hands.right_stick = {lean, 0.4F * lean};
        pass();
    }
    CHECK(eyes().yaw_degrees() == Approx(90 + 30 + 30 - 30));
    CHECK(gone() < 0.001F);
}

TEST_CASE_METHOD(Guest, "the left stick glides behind a vignette, and does not creep at rest") {
    arrive({{20, 20}, 90});
    hands.left_stick = {0.1F, 0.1F};
    CHECK(pass(45).guides.vignette == 0.0F);
    CHECK(gone() < 0.001F);
    hands.left_stick = {0, 1};
    CHECK(pass(90).guides.vignette == 1.0F);
    CHECK(eyes().position.x == Approx(20 + walking_speed).margin(0.01));
}

TEST_CASE_METHOD(Guest,
                 "letting go of the right stick jumps, with a blink, to where the arc fell") {
    arrive({{20, 20}, 90});
    const std::size_t at_rest = pass().guides.gizmos.size();
    CHECK(push(&Hands::right_stick, glm::vec2(0, 1)).guides.gizmos.size() > at_rest + 10);
    // From 1.5 m up, a level throw at 9 m/s.
    CHECK(eyes().position.x == Approx(20.3 + 9 * std::sqrt(2 * 1.5 / 9.81)).margin(0.2));
    CHECK(last.guides.blackness == 1.0F);
    CHECK(pass(30).guides.blackness == 0.0F);

    // Not so if the controller falls asleep meanwhile.
    hands.right_stick = {0, 1};
    pass(3);
    hands = {};
    pass(3);
    CHECK(teleports == 1);
}

TEST_CASE_METHOD(Guest, "no jump goes through a wall or over one, or into deep water") {
    Project coast = land_of([](glm::vec2 at) { return 0.5F * (22.0F - at.x); }, 31);
    coast.landscape.sea_level = 0.0F;
    const bool is_at_sea = GENERATE(false, true);
    arrive(is_at_sea ? Body{{20, 20}, 90} : facing_a_wall());
    if (is_at_sea) {
        world = std::make_shared<const World>(build_world(coast));
    }
    for (const float degrees : {-10.0F, 0.0F, 30.0F, 70.0F}) {
        point(degrees);
        push(&Hands::right_stick, glm::vec2(0, 1));
    }
    CHECK(teleports == 0);
    CHECK(gone() < 0.001F);
}

TEST_CASE_METHOD(Guest, "a head in a wall or beyond it sees black, and is never pushed") {
    arrive(facing_a_wall());
    for (const auto& [metres, blackness] :
         {std::pair(0.5F, 0.0F), {0.6F, 1.0F}, {1.0F, 1.0F}, {-1.8F, 0.0F}}) {
        const float before = gone();
        step_ahead(metres);
        CHECK(pass(2).guides.blackness == blackness);
        CHECK(gone() == Approx(before + metres).margin(0.001));
    }
}

TEST_CASE_METHOD(
    Guest, "a wall lights up, the trigger opens it with a tick, and the floor there closes it") {
    arrive(facing_a_wall());
    CHECK(is_lit(pass()));
    hands.trigger = true;
    CHECK(pass().vibration > 0.0F);
    push(&Hands::trigger, true);
    REQUIRE(strokes.size() == 1);
    const Maze whole = world->sites[0].maze;
    const Maze opened = painted(whole, strokes[0]);
    world = std::make_shared<const World>(build_world(with_replaced(small_garden(), opened)));
    CHECK(glm::distance(walk(*world, options.arrival, 2.0F * options.arrival.forward()).position,
                        options.arrival.position) > 1.99F);

    point(-55);
    CHECK(is_lit(pass()));
    push(&Hands::trigger, true);
    REQUIRE(strokes.size() == 2);
    CHECK(painted(opened, strokes[1]) == whole);
}

TEST_CASE_METHOD(Guest, "a squeeze puts the map on a table, and pointing at it goes there") {
    arrive({{20, 20}, 0});
    push(&Hands::squeeze, true);
    CHECK(last.guides.as_model);
    const glm::mat4 room_from_landscape = glm::inverse(visitor->rig().landscape_from_room());
    const auto in_room = [&](glm::vec2 place) {
        return glm::vec3(room_from_landscape * glm::vec4(feet_at(*world, place), 1));
    };
    CHECK(glm::distance(in_room({0, 0}), in_room({256, 0})) == Approx(1.5));

    const float whole = visitor->rig().scale();
    push(&Hands::left_stick, glm::vec2(0, 1));
    CHECK(visitor->rig().scale() < 0.98F * whole);
    push(&Hands::left_stick, glm::vec2(0, -1));

    hands.right->orientation = look_at(hands.right->position, in_room({200, 60}), {}).orientation;
    push(&Hands::trigger, true);
    CHECK_FALSE(last.guides.as_model);
    CHECK(glm::distance(eyes().position, glm::vec3(200, 1.8F, 60)) < 0.1F);
}

TEST_CASE_METHOD(
    Guest, "the wrist menu shows the solution, goes back to the entrance, undoes and leaves") {
    arrive({{20, 20}, 0});
    CHECK(choose(4).guides.solution);
    choose(3);
    CHECK(glm::distance(on_map(eyes().position), start.position) < 0.01F);
    CHECK(choose(0).leaves);
    choose(5);
    CHECK(undos == 1);
    CHECK(strokes.empty());
}

TEST_CASE_METHOD(Guest, "the solution follows the switch at the desk") {
    bool is_wanted = true;
    options.wants_solution = [&] { return is_wanted; };
    arrive({{20, 20}, 0});
    CHECK(push(&Hands::menu, true).guides.solution);
    is_wanted = false;
    CHECK_FALSE(push(&Hands::menu, true).guides.solution);
}

TEST_CASE_METHOD(Guest, "a test has no editing, no model and no solution, but can be left") {
    options.editing.reset();
    arrive(facing_a_wall());
    CHECK_FALSE(is_lit(push(&Hands::trigger, true)));
    CHECK_FALSE(push(&Hands::squeeze, true).guides.as_model);
    CHECK(choose(0).leaves);
    // Two rows, a beam and two controllers.
    CHECK(push(&Hands::menu, true).guides.gizmos.size() == 5);
}

TEST_CASE_METHOD(Guest, "coming to the goal is an event, once") {
    const Polyline route =
        world->sites[0].maze.placement.to_map(subdivided(world->sites[0].survey->route, 0.2F));
    head.orientation = turned(0, {0, 1, 0});
    arrive({route.front(), 0});
    int goals = 0;
    for (std::size_t i = 1; i < route.size(); ++i) {
        head.position += glm::vec3(route[i].x - route[i - 1].x, 0, route[i].y - route[i - 1].y);
        goals += pass().event == WalkEvent::goal ? 1 : 0;
    }
    CHECK(goals == 1);
}

/// A headset that refreshes every 11 ms, and a program that takes `milliseconds_at` each step.
struct PacedHeadset {
    void run(int frames, const std::function<int(int index, int steps)>& milliseconds_at) {
        for (int index = 0; index < frames; ++index) {
            const int milliseconds = milliseconds_at(index, pacer.steps());
            const std::int64_t period = std::int64_t{11'000'000} * (milliseconds / 11 + 1);
            pacer.note_period(index == 0 ? 11'000'000 : period);  // As Monado raises it.
            const int before = pacer.steps();
            pacer.note_frame(time += period, milliseconds);
            changes += std::abs(pacer.steps() - before);
        }
    }

    FramePacer pacer{3};
    std::int64_t time = 0;
    int changes = 0;
};

TEST_CASE_METHOD(PacedHeadset, "the pacer minds frames that are often late, and not one stall") {
    run(120, [](int index, int) { return index == 30 ? 5000 : 8; });
    CHECK(pacer.steps() == 0);
    run(120, [](int index, int) { return index % 2 == 0 ? 8 : 15; });
    CHECK(pacer.steps() == 2);
    run(600, [](int, int) { return 30; });
    CHECK(pacer.steps() == 3);
}

TEST_CASE_METHOD(PacedHeadset, "quality comes back up when there is time to spare, and only then") {
    run(600, [](int, int steps) { return 32 >> steps; });
    CHECK(pacer.steps() == 2);
    run(3000, [](int, int steps) { return 32 >> steps; });
    CHECK(changes == 2);
    run(600, [](int, int steps) { return 6 >> steps; });
    CHECK(pacer.steps() == 0);
}

TEST_CASE_METHOD(PacedHeadset, "a step up that does not hold is tried ever more seldom") {
    run(18'000, [](int, int steps) { return steps == 0 ? 15 : 3; });
    CHECK(changes > 4);
    CHECK(changes < 16);
}

TEST_CASE("each eye's visibility mask is kept apart") {
    const auto get_mask = [](XrSession, XrViewConfigurationType, std::uint32_t eye,
                             XrVisibilityMaskTypeKHR, XrVisibilityMaskKHR* mask) {
        mask->vertexCountOutput = mask->indexCountOutput = 3;
        for (std::uint32_t i = 0; i < mask->vertexCapacityInput; ++i) {
            mask->vertices[i] = {eye == 0 ? -1.0F : 1.0F, static_cast<float>(i)};
            mask->indices[i] = 2 - i;
        }
        return XR_SUCCESS;
    };
    const auto hidden = hidden_area_of(XR_NULL_HANDLE, get_mask);
    REQUIRE(hidden);
    CHECK(hidden->indices == std::vector<std::uint32_t>{2, 1, 0, 5, 4, 3});
    CHECK(hidden->vertices[2].position == glm::vec3(-1, 2, 0));
    CHECK(hidden->vertices[4].position == glm::vec3(1, 1, 1));
    CHECK_FALSE(hidden_area_of(XR_NULL_HANDLE, nullptr));
}

}  // namespace
}  // namespace wend
