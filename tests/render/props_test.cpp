#include "outdoors.h"
#include "support/gardens.h"

namespace wend {
namespace {

TEST_CASE_METHOD(Outdoors,
                 "a prop is drawn where it stands, at its size, and a torch lights the night") {
    Project project = under_a_clear_sky(small_garden());
    const glm::vec3 eye(20, 1.5F, 28);
    const glm::vec3 target(20, 1.5F, 20);
    const View view = look_at(eye, target, lens);
    const Picture chest = picture_of(
        with_added(project, Prop{.model = BuiltinProp::chest, .shape = {{22, 20}, 0, 3}}), eye,
        target);
    CHECK_FALSE(is_sky(pixel_of(chest, view, {22, 2.3F, 21})));
    CHECK(is_sky(pixel_of(chest, view, {22, 3.6F, 20})));
    CHECK(is_sky(pixel_of(chest, view, {18, 2.3F, 21})));

    project.weather.hour = 0;
    const Colour dark = pixel_of(picture_of(project, eye, target), view, {20.5F, 0, 21});
    project = with_added(project, Prop{.model = BuiltinProp::torch, .shape = {{20, 20}}});
    CHECK(pixel_of(picture_of(project, eye, target), view, {20.5F, 0, 21}).r > 1.5 * dark.r);
}

TEST_CASE_METHOD(Outdoors, "a fountain's water runs, and an obelisk stays still") {
    const BuiltinProp model = GENERATE(BuiltinProp::fountain, BuiltinProp::obelisk);
    Project project =
        with_added(under_a_clear_sky(small_garden()), Prop{.model = model, .shape = {{20, 20}}});
    const auto at = [&](float seconds) {
        return picture_of(project, {20, 0.7F, 21.6F}, {20, 1.6F, 20}, seconds);
    };
    CHECK((differences(at(0), at(0.3F), 20) > 100) == (model == BuiltinProp::fountain));
}

}  // namespace
}  // namespace wend
