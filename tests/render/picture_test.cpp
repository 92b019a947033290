#include <algorithm>

#include <glm/gtc/matrix_transform.hpp>

#include "wend/base/failure.h"
#include "wend/render/offscreen.h"
#include "wend/render/probe.h"
#include "wend/scene/maze_meshes.h"

#include "studio.h"
#include "support/bare_walls.h"

namespace wend {
namespace {

constexpr glm::ivec2 thumbnail{64, 64};
constexpr View looking_north{.eye = {0, 1.5F, 0}};

TEST_CASE_METHOD(Validated, "the sky is above, the ground below, and they meet in haze") {
    const Picture picture = render_picture({{plain(green)}}, looking_north, thumbnail);
    CHECK(is_sky(picture[{32, 4}]));
    CHECK(is_green(picture[{32, 60}]));
    CHECK(brightness(picture[{32, 30}]) > brightness(picture[{32, 4}]));

    const View from_a_peak = look_at({0, 900, 0}, {0, 0, -20'000}, frustum_for(thumbnail, 2));
    const Picture edge = render_picture({{plain(green)}}, from_a_peak, thumbnail);
    CHECK(edge[{32, 28}] == edge[{32, 36}]);
}

TEST_CASE_METHOD(Validated, "haze does not wash out the view from 8 km up") {
    const View above = look_at({0, 8000, 0}, {0, 0, 0}, {});
    const Colour middle = render_picture({{plain(green)}}, above, thumbnail)[{32, 32}];
    CHECK(middle.g > middle.b + 80);
}

TEST_CASE_METHOD(Validated, "the sun is where the scene says") {
    const Scene scene;
    const View view =
        look_at({0, 0, 0}, scene.sky.to_sun + glm::vec3(0.1F, 0, 0), frustum_for(thumbnail, 20));
    const Picture picture = render_picture(scene, view, thumbnail);
    CHECK(brightness(pixel_of(picture, view, scene.sky.to_sun)) > 250);
    CHECK(is_sky(pixel_of(picture, view, scene.sky.to_sun + glm::vec3(0.2F, 0, 0))));
}

TEST_CASE_METHOD(Validated, "the nearer hides the farther, by a centimetre in five kilometres") {
    const float distance = GENERATE(2.0F, 5000.0F);
    const glm::vec3 slab{distance, distance, 0.005F};
    // Its material decides when a part is drawn, which must not matter.
    const MaterialId material = GENERATE(MaterialId::guide, MaterialId::paint);
    const Scene scene{
        {box({0, 0, -distance}, slab, red, MaterialId::guide),
         box({0, 0, -distance - 0.01F}, slab * glm::vec3(1.5F, 1.5F, 1), green, material)}};
    const Picture picture = render_picture(scene, {}, thumbnail, Quality::low);
    CHECK(std::ranges::count_if(picture.values(), is_red) == 1024);  // Half of each side.
}

TEST_CASE_METHOD(Validated, "a shadow falls away from the sun, underfoot and from the air") {
    const float scale = GENERATE(1.0F, 40.0F);
    const float side = GENERATE(-1.0F, 1.0F);
    const Scene scene{{plain(untinted, MaterialId::concrete),
                       box(glm::vec3(0, 1, 0) * scale, glm::vec3(1, 2, 1) * scale, red)},
                      sky_of({}, glm::normalize(glm::vec3(side, 1, 0)))};
    const View view = look_at(glm::vec3(0, 3, 3) * scale, {0, 0, 0}, {});
    const Picture picture = render_picture(scene, view, thumbnail);
    const auto ground_at = [&](float x) {
        return brightness(pixel_of(picture, view, {x * side * scale, 0, 0}));
    };

    CHECK(ground_at(-1.5F) < ground_at(1.5F) - 40);
    CHECK(ground_at(-3.2F) == Approx(ground_at(1.5F)).margin(20));
}

TEST_CASE_METHOD(Validated, "a tower far out of view casts its shadow, and a guide does not") {
    const glm::vec3 to_sun = usual_sky().to_sun;
    const auto ground_under = [&](MaterialId material) {
        const Scene scene{{plain(grey), box(to_sun * 900.0F, glm::vec3(100), grey, material)}};
        return brightness(render_picture(scene, looking_north, thumbnail, Quality::low)[{32, 60}]);
    };
    CHECK(ground_under(MaterialId::stone) < ground_under(MaterialId::guide) - 40);
}

TEST_CASE_METHOD(Validated, "multisampling gives an edge in-between pixels") {
    Scene scene{{box({0, 0, -3}, {2, 2, 0.1F}, red, MaterialId::guide),
                 box({0, 0, -9}, {40, 40, 1}, green, MaterialId::guide)}};
    scene.parts[0].transform = glm::rotate(glm::mat4(1), 0.3F, {0, 0, 1});
    const auto blended = [&](Quality quality) {
        const Picture picture = render_picture(scene, {}, thumbnail, quality);
        return std::ranges::count_if(picture.values(),
                                     [](Colour c) { return c.r > 60 && c.g > 60; });
    };
    CHECK(blended(Quality::low) == 0);
    CHECK(blended(Quality::medium) > 40);
    CHECK(blended(Quality::high) > 40);
}

TEST_CASE_METHOD(Validated, "a very bright edge is as smooth as any other") {
    // The lamp is nine times as bright as white, so averaging light would saturate its edge.
    const auto against_black = [](MaterialId material) {
        Scene scene{{box({0, 0, -3}, {2, 2, 0.1F}, untinted, material),
                     box({0, 0, -9}, {40, 40, 1}, {}, MaterialId::guide)}};
        scene.parts[0].transform = glm::rotate(glm::mat4(1), 0.1F, {0, 0, 1});
        return render_picture(scene, {}, thumbnail, Quality::medium);
    };
    const Picture picture = against_black(MaterialId::lamp);
    // A quarter and a half of white are 137 and 188 in sRGB.
    for (const int level : {137, 188}) {
        CHECK(std::ranges::count_if(picture.values(),
                                    [&](Colour c) { return std::abs(c.g - level) <= 2; }) > 10);
    }
    CHECK(differences(picture, against_black(MaterialId::guide), 6) == 0);
}

TEST_CASE_METHOD(Validated, "tone mapping leaves a guide exactly its own colour") {
    Scene scene;
    const auto colour_at = [](glm::ivec2 at) {
        constexpr std::array<std::uint8_t, 4> levels{0, 36, 176, 255};
        return Colour{levels.at(at.x % 4), levels.at(at.y % 4),
                      levels.at(at.x / 4 + 2 * (at.y / 4))};
    };
    const auto centre_of = [](glm::ivec2 at) { return glm::vec3(glm::vec2(at) - 3.5F, -4); };
    for_each_place({8, 8}, [&](glm::ivec2 at) {
        scene.parts.push_back(box(centre_of(at), {1, 1, 0.01F}, colour_at(at), MaterialId::guide));
    });
    const Picture picture =
        render_picture(scene, {}, thumbnail, GENERATE(Quality::low, Quality::medium));
    for_each_place({8, 8}, [&](glm::ivec2 at) {
        const Colour shown = pixel_of(picture, {}, centre_of(at));
        CAPTURE(at.x, at.y, +shown.r, +shown.g, +shown.b);
        CHECK(shown == colour_at(at));
    });
}

TEST_CASE_METHOD(Validated, "a headset's fade darkens the whole view, and its vignette the edge") {
    const Scene scene{{box({0, 0, -3}, {20, 20, 1}, grey, MaterialId::guide)}};
    const auto seen = [&](const Guides& guides) {
        return render_picture(scene, {}, thumbnail, Quality::low, guides);
    };
    CHECK(seen({.blackness = 1.0F})[{32, 32}] == Colour{});
    const Picture narrowed = seen({.vignette = 1.0F});
    CHECK(narrowed[{32, 32}] == grey);
    CHECK(narrowed[{1, 1}] == Colour{});
}

TEST_CASE_METHOD(Validated, "a material made of any picture is drawn, and a cutout has holes") {
    Picture stripes({6, 3}, red);
    for_each_place({3, 3}, [&](glm::ivec2 at) { stripes[at].a = 0; });
    MaterialTable table = *builtin_materials();
    const auto id = static_cast<MaterialId>(table.materials.size());
    table.materials.push_back({.maps = Maps{.colour = stripes}, .size = 2.0F, .is_cutout = true});
    const Scene scene{
        .parts = {plain(untinted, id), box({0, -3, 0}, {40, 1, 40}, green, MaterialId::guide)},
        .materials = std::make_shared<const MaterialTable>(table)};
    const View above = look_at({0, 2, 0}, {0, 0, 0}, {});
    const Picture picture = render_picture(scene, above, thumbnail, Quality::low);
    CHECK(is_green(pixel_of(picture, above, {0, 0, 0.5F})));
    CHECK(is_red(pixel_of(picture, above, {0, 0, 1.5F})));
}

TEST_CASE_METHOD(Validated, "an asymmetric frustum puts things where its tangents say") {
    const View view{.frustum = {.left = -0.5F, .right = 1.5F, .down = -0.25F, .up = 0.75F}};
    const Scene scene{
        {box({0, 0, -10}, {1, 1, 0.1F}, red), box({14, 7, -10}, {1, 1, 0.1F}, green)}};
    const Picture picture = render_picture(scene, view, thumbnail);
    CHECK(is_red(picture[{16, 48}]));
    CHECK(is_green(picture[{60, 3}]));
    CHECK(is_sky(picture[{32, 32}]));
}

TEST_CASE_METHOD(Validated, "a guide shows only when it is asked for, in its own colour") {
    Scene scene{{box({0, 0, -3}, glm::vec3(1), red, MaterialId::guide)}};
    scene.parts[0].layer = Layer::solution;
    CHECK(is_sky(render_picture(scene, {}, thumbnail, Quality::low)[{32, 30}]));
    CHECK(render_picture(scene, {}, thumbnail, Quality::low, {.solution = true})[{32, 30}] == red);
}

TEST_CASE_METHOD(Validated, "a hedge stirs in the breeze, and a stone wall does not") {
    const auto stirred = [](WallStyle style) {
        const Outlines wall{Bounds{{-2, -1.5F}, {2, -0.5F}}.corners()};
        const Scene scene{mesh_bare_walls({wall, wall}, {.height = 3.0F, .style = style})};
        return differences(render_picture(scene, looking_north, thumbnail, Quality::low, {}, 0),
                           render_picture(scene, looking_north, thumbnail, Quality::low, {}, 1));
    };
    CHECK(stirred(WallStyle::hedge) > 200);
    CHECK(stirred(WallStyle::stone) == 0);
}

TEST_CASE_METHOD(Validated, "a material is rich near by, and too far away to resolve is even") {
    const MaterialId material = GENERATE(MaterialId::asphalt, MaterialId::gravel, MaterialId::hedge,
                                         MaterialId::stone, MaterialId::earthwork);
    const auto contrast_from = [&](float height) {
        const View above = look_at({0, height, 0}, {0, 0, 0}, frustum_for(thumbnail, 40));
        const Picture picture =
            render_picture({{plain(untinted, material)}}, above, thumbnail, Quality::low);
        int sharpest = 0;
        for_each_place(thumbnail - 1, [&](glm::ivec2 at) {
            sharpest =
                std::max(sharpest, std::abs(brightness(picture[at]) - brightness(picture[at + 1])));
        });
        return sharpest;
    };
    CHECK(contrast_from(0.5F) > 12);
    CHECK(contrast_from(1000) < 5);
}

TEST_CASE_METHOD(Validated, "a size that the device cannot draw is refused, with the limit") {
    const glm::ivec2 bad = GENERATE(glm::ivec2(0, 10), glm::ivec2(100'000, 10), glm::ivec2(16'384));
    try {
        std::ignore = render_picture({}, {}, bad);
        FAIL("it was drawn");
    } catch (const Failure& failure) {
        CHECK(failure.cause() == Failure::Cause::input);
        CHECK_THAT(failure.what(), says(fmt::format("{}x{}", bad.x, bad.y)) && says("pixels"));
    }
}

TEST_CASE_METHOD(Validated, "the probe names the device, or says what to install") {
    const Finding found = probe_vulkan();
    CHECK(found.usable);
    CHECK_THAT(found.description, says("Vulkan 1."));

    setenv("VK_DRIVER_FILES", "no-such-driver.json", 1);
    const Finding missing = probe_vulkan();
    CHECK_THROWS_WITH(render_picture({}, {}, thumbnail), says("Install a graphics driver"));
    unsetenv("VK_DRIVER_FILES");
    CHECK_FALSE(missing.usable);
    CHECK_THAT(missing.description, says("Install a graphics driver"));
}

}  // namespace
}  // namespace wend
