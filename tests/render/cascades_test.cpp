#include "passes/cascades.h"

#include "support/catch.h"

namespace wend {
namespace {

/// From -1 to 1 across the cube.
glm::vec3 place_in(const Cascade& cascade, glm::vec3 point) {
    return (cascade.sun_from_world * point - cascade.centre) / cascade.half_side;
}

TEST_CASE("a walk seldom moves the shadow maps, and then by whole texels") {
    constexpr float side = 1024;
    constexpr float walking_pace = 2.0F / 90;  // Metres a frame.
    const glm::vec3 to_sun = usual_sky().to_sun;
    const auto texel_of_a_post = [](const Cascade& cascade) {
        return glm::vec2(place_in(cascade, {3, 1, -5})) * side / 2.0F;
    };

    Cascade last = fit_cascades({}, 0, to_sun).front();
    int moves = 0;
    for (int frame = 0; frame < 900; ++frame) {
        const View view{.eye = {0, 0, static_cast<float>(frame) * -walking_pace}};
        const Cascade now = fit_cascades(view, 0, to_sun).front();
        const glm::vec2 shift = texel_of_a_post(now) - texel_of_a_post(last);
        CHECK(glm::distance(shift, glm::round(shift)) < 0.01F);
        moves += now == last ? 0 : 1;
        last = now;
    }
    CHECK(moves > 0);
    CHECK(moves < 30);
}

TEST_CASE("the finest shadow map covers what is looked at, and little more") {
    const float distance = GENERATE(0.0F, 40.0F, 700.0F);
    const View view = look_at({900, 500, 900}, {0, 0, 0}, {});
    const Cascade finest = fit_cascades(view, distance, usual_sky().to_sun).front();

    const glm::vec3 subject = view.eye + view.ray({0.5F, 0.5F}) * distance;
    const glm::vec3 clip = place_in(finest, subject);
    CHECK(std::max(std::abs(clip.x), std::abs(clip.y)) < 1);
    CHECK(std::abs(clip.z) < 1);
    CHECK(finest.half_side <= std::max(8.0F, distance));
}

}  // namespace
}  // namespace wend
