#include <glm/gtc/matrix_transform.hpp>

#include "wend/scene/maze_meshes.h"
#include "wend/scene/staging.h"

#include "outdoors.h"
#include "support/bare_walls.h"
#include "support/roadscapes.h"
#include "tone_curve.h"

namespace wend {
namespace {

glm::vec3 light_of(Colour shown) {
    return glsl::inverse_tone_map(linear_of(shown), 1.0F);
}

Sky clear_sky_at(float hour) {
    return sky_of({.hour = hour, .cloud_cover = 0.0F});
}

/// Long stone walls that run east and west, with their north faces at `places`, on a grey plain.
Scene walled(std::initializer_list<float> places, const WallSettings& walls, const Sky& sky,
             float degrees = 0.0F) {
    Outlines outlines;
    for (const float north : places) {
        outlines.push_back(Placement{.degrees = degrees}.to_map(
            Bounds{{-20, north}, {20, north + walls.thickness}}.corners()));
    }
    Scene scene{mesh_bare_walls({outlines, outlines}, walls), sky};
    scene.parts.push_back(plain(grey));
    scene.ambient = bake_ambient(scene.parts, ambient_light_of(sky), scene.materials);
    return scene;
}

struct Lighting : Outdoors {
    /// The light that comes from `point`, as seen from nearly the length of `normal` along it.
    glm::vec3 light_from(const Scene& scene, glm::vec3 point, glm::vec3 normal = {0, 1, 0}) {
        const Picture picture =
            picture_of(scene, look_at(point + 0.9F * normal, point,
                                      frustum_for(postcard, 14.0F / glm::length(normal))));
        glm::vec3 sum(0.0F);
        for (const Colour colour : picture.values()) {
            sum += light_of(colour) / static_cast<float>(picture.values().size());
        }
        return sum;
    }

    float brightness_at(const Scene& scene, glm::vec3 point, glm::vec3 normal = {0, 1, 0}) {
        return luminance_of(light_from(scene, point, normal));
    }
};

TEST_CASE_METHOD(Lighting, "a wall stops a lamp's light, however thin it is and however it runs") {
    const Sky night = sky_of({.hour = 23, .cloud_cover = 1.0F});
    for (const auto& [thickness, degrees] : {std::pair(0.5F, 0.0F), {0.1F, 37.0F}}) {
        const Scene dark =
            walled({-1.0F - thickness, 1.0F, 3.5F},
                   {.thickness = thickness, .style = WallStyle::stone}, night, degrees);
        const auto placed = [&, turn = Placement{.degrees = degrees}](float x, float y, float z) {
            const glm::vec2 point = turn.turn({x, z});
            return glm::vec3(point.x, y, point.y);
        };
        Scene lit = dark;
        lit.lamps = map_lamps({{placed(0, 1.7F, 0.8F), glm::vec3(6.0F)}}, lit.parts);
        const auto gain_at = [&](glm::vec3 point, glm::vec3 normal = {0, 1, 0}) {
            return brightness_at(lit, point, normal) / brightness_at(dark, point, normal);
        };
        CAPTURE(thickness);
        CHECK(gain_at(placed(1.2F, 0, 0)) > 5.0F);
        CHECK(gain_at(placed(1.5F, 1.2F, -1), placed(0, 0, 1)) > 5.0F);
        for (const float along : {0.0F, 1.0F, 3.0F}) {
            CHECK(gain_at(placed(along, 0, 1.35F + thickness)) == Approx(1.0F).margin(0.01));
            CHECK(gain_at(placed(along, 1.5F, 3.5F), placed(0, 0, -1)) < 1.02F);
        }
    }
}

TEST_CASE_METHOD(Lighting, "a lamp shines over a low wall, which casts a shadow") {
    Scene scene = walled({1.0F}, {.height = 1.0F, .style = WallStyle::stone},
                         sky_of({.hour = 23, .cloud_cover = 1.0F}));
    const float unlit = brightness_at(scene, {0, 0, 1.8F});
    scene.lamps = map_lamps({{{0, 2.5F, 0}, glm::vec3(20.0F)}}, scene.parts);
    // The wall's far edge is 1.5 m from the lamp, so its shadow ends at 2.5 m.
    CHECK(brightness_at(scene, {0, 0, 1.8F}) == Approx(unlit).epsilon(0.01));
    CHECK(brightness_at(scene, {0, 0, 3.0F}) > 3.0F * unlit);
}

TEST_CASE_METHOD(Lighting, "each of four hundred lamps lights its own pool, and glows") {
    Scene scene{{plain(untinted)}, clear_sky_at(23)};
    std::vector<Lamp> lamps;
    const auto colour_at = [](glm::ivec2 at) {
        return (at.x + at.y) % 2 == 0 ? glm::vec3(2, 0, 0) : glm::vec3(0, 2, 0);
    };
    const auto place_of = [](glm::ivec2 at) { return glm::vec3(6 * at.x - 57, 0, 6 * at.y - 57); };
    for_each_place({20, 20}, [&](glm::ivec2 at) {
        lamps.push_back({place_of(at) + glm::vec3(0, 1, 0), 3.0F * colour_at(at), 3.5F});
    });
    scene.lamps = map_lamps(lamps, scene.parts);
    const View above = look_at({0, 140, 0}, {0, 0, 0}, lens);
    const Picture picture = picture_of(scene, above);
    int right = 0;
    for_each_place({20, 20}, [&](glm::ivec2 at) {
        const Colour shown = pixel_of(picture, above, place_of(at));
        right +=
            (shown.r > shown.g + 30) == (colour_at(at).r > 0.0F) && brightness(shown) > 120 ? 1 : 0;
    });
    CHECK(right == 400);

    const glm::vec3 lamp = lamps.front().position;
    const Picture against_sky =
        picture_of(scene, look_at(lamp + glm::vec3(0, -0.8F, 2), lamp, lens));
    CHECK(against_sky[postcard / 2].r > 200);
    CHECK(against_sky[postcard / 2 - glm::ivec2(0, 10)].r > against_sky[{48, 2}].r + 20);
}

TEST_CASE_METHOD(Lighting, "a tunnel's lamps light its road, and not the hill") {
    staged = stage(with_road(under_a_clear_sky(ridge())));
    Scene lit = *staged.scene;
    lit.sky = clear_sky_at(23);
    Scene dark = lit;
    dark.lamps = {};
    const glm::vec3 lamp = lit.lamps->lamps.at(lit.lamps->lamps.size() / 2).position;
    const glm::vec3 road =
        lamp - glm::vec3(0, staged.world->roads.at(0).ways[0].section.headroom() - 0.2F, 1);
    CHECK(brightness_at(lit, road) > 20.0F * brightness_at(dark, road));
    const glm::vec3 first = lit.lamps->lamps.front().position;
    const View hillside = look_at(first + glm::vec3(3, 40, 0), first + glm::vec3(3, 0, 0),
                                  frustum_for(postcard, 14.0F));
    CHECK(differences(picture_of(lit, hillside), picture_of(dark, hillside)) == 0);
}

TEST_CASE_METHOD(Lighting, "a deep corridor is dim, and a sunlit wall warms the one opposite") {
    const Sky grey_day = sky_of({.cloud_cover = 1.0F});
    const auto corridor = [](float height, const Sky& sky) {
        return walled({-1.5F, 1.0F}, {.height = height, .style = WallStyle::stone}, sky);
    };
    const auto from_above = [&](float height, float z) {
        return brightness_at(corridor(height, grey_day), {0, 0, z}, {0, 10, 0});
    };
    CHECK(from_above(1.0F, 0) == Approx(0.75F * from_above(1.0F, 30)).epsilon(0.15));
    CHECK(from_above(8.0F, 0) < 0.3F * from_above(1.0F, 30));
    // Down in it, the eye opens.
    CHECK(brightness_at(corridor(8.0F, grey_day), {0, 0, 0}) > 1.3F * from_above(8.0F, 0));

    // At noon the sun is in the south, so the south wall's north face is in shade.
    const Sky noon = clear_sky_at(12);
    const glm::vec3 facing_a_wall = light_from(corridor(2.4F, noon), {0, 1.2F, 1}, {0, 0, -1});
    const glm::vec3 facing_none =
        light_from(walled({1.0F}, {.style = WallStyle::stone}, noon), {0, 1.2F, 1}, {0, 0, -1});
    CHECK(facing_a_wall.r / facing_a_wall.b > 1.3F * facing_none.r / facing_none.b);
}

TEST_CASE_METHOD(Lighting, "a smooth surface has a highlight, and a metal's has its colour") {
    MaterialTable table = *builtin_materials();
    const auto id = static_cast<MaterialId>(table.materials.size());
    table.materials.push_back({.maps = Maps{}});
    const auto gleam = [&](float roughness, float metalness) {
        table.materials.back().roughness = roughness;
        table.materials.back().metalness = metalness;
        const Scene scene{.parts = {plain({150, 90, 30}, id)},
                          .materials = std::make_shared<const MaterialTable>(table)};
        const glm::vec3 to_sun = scene.sky.to_sun;
        return light_from(scene, {}, to_sun * glm::vec3(-1, 1, -1)) - light_from(scene, {}, to_sun);
    };
    CHECK(std::abs(gleam(1.0F, 0.0F).b) < 0.03F);
    CHECK(gleam(0.45F, 0.0F).b > 0.3F);
    CHECK(gleam(0.6F, 1.0F).r > 5.0F * gleam(0.6F, 1.0F).b);
}

TEST_CASE_METHOD(Lighting, "the sun shines through leaves") {
    Scene scene{{plain(grey)}, clear_sky_at(17.5F)};
    scene.groves = std::vector<Grove>{
        {glm::vec3(-9), glm::vec3(12), {{{0, 0, 0}, 10.0F, 0.3F, TreeKind::oak}}}};
    const View toward_the_sun =
        look_at(glm::vec3(0, 6.5F, 0) - 14.0F * scene.sky.to_sun, {0, 6.5F, 0}, lens);
    const Picture thin = picture_of(scene, toward_the_sun);
    MaterialTable opaque = *builtin_materials();
    opaque.materials.at(static_cast<std::size_t>(MaterialId::oak_leaves)).translucency = 0.0F;
    scene.materials = std::make_shared<const MaterialTable>(opaque);
    const Picture thick = picture_of(scene, toward_the_sun);
    int glowing = 0;
    for_each_place(postcard,
                   [&](glm::ivec2 at) { glowing += thin[at].g > thick[at].g + 15 ? 1 : 0; });
    CHECK(glowing > 500);
}

TEST_CASE_METHOD(Lighting, "night has stars and the moon's shadows, and a stop doubles the light") {
    Scene scene{{plain(grey), box({0, 1, 0}, {1, 2, 1}, grey)}, clear_sky_at(23)};
    const glm::vec3 moonward = glm::normalize(scene.sky.to_moon * glm::vec3(1, 0, 1));
    const float lit = brightness_at(scene, 2.0F * moonward);
    CHECK(brightness_at(scene, -2.0F * moonward) < 0.5F * lit);

    const auto stars = [&] {
        const Picture picture =
            picture_of(scene, look_at({0, 3, 0}, {0, 9, -4}, frustum_for(postcard, 14.0F)));
        return count_of(picture, [&](Colour c) { return c.r > picture[{0, 0}].r + 30; });
    };
    CHECK(stars() > 5);
    CHECK(stars() < 500);
    scene.sky = sky_of({.hour = 23, .cloud_cover = 0.0F, .exposure = 1.0F});
    CHECK(brightness_at(scene, 2.0F * moonward) == Approx(2.0F * lit).epsilon(0.05));
    scene.sky = clear_sky_at(12);
    CHECK(stars() == 0);
}

TEST_CASE_METHOD(Lighting, "mist lies in a hollow at dawn, and not on the hill beside it") {
    Project project = under_a_clear_sky(
        land_of([](glm::vec2 at) { return 40.0F - 30.0F * plateau(at.x - 200, 25, 40); }));
    const auto veil_over = [&](float hour, glm::vec3 point) {
        project.weather.hour = hour;
        staged = stage(project, staged);
        Scene cleared = *staged.scene;
        cleared.sky.mist = 0.0F;
        const View view =
            look_at(point + glm::vec3(0, 30, -120), point, frustum_for(postcard, 8.0F));
        return differences(picture_of(*staged.scene, view), picture_of(cleared, view), 30);
    };
    CHECK(veil_over(6, {200, 10, 260}) > 5000);
    CHECK(veil_over(6, {268, 40, 260}) == 0);
    CHECK(veil_over(12, {200, 10, 260}) == 0);
}

TEST_CASE_METHOD(Lighting, "a bridge shows in the river that it crosses") {
    Project project = under_a_clear_sky(land_of([](glm::vec2 at) {
        return 30.0F - 0.004F * at.y - 5.0F * plateau(at.x - 200, 5, 4) +
               0.02F * std::abs(at.x - 200);
    }));
    project.weather.wind = 0.0F;
    staged =
        stage(with_road(with_added(project, Spring{.shape = {{200, 3}, 25.0F}}), {.max_cut = 1}));
    const Roadway& way = staged.world->roads.at(0).ways[0];
    const Roadway::Run run = way.runs().at(1);
    REQUIRE(run.structure == Structure::bridge);
    const glm::vec3 deck =
        way.stations[(run.first + run.end) / 2].offset(way.section.clear_half(), -0.2F);
    const float level =
        staged.world->water().level_at(staged.world->ground().sample_at(plan_of(deck)));
    const glm::vec3 image(deck.x, 2.0F * level - deck.y, deck.z);
    const View view =
        look_at({deck.x, level + 1.0F, deck.z + 22.0F}, image, frustum_for(postcard, 8.0F));

    const auto redness_with = [&](glm::vec3 tint) {
        MaterialTable table = *builtin_materials();
        Material& girder = table.materials.at(static_cast<std::size_t>(MaterialId::concrete));
        girder.tint = tint;
        girder.shading = Shading::emissive;
        Scene scene = *staged.scene;
        scene.materials = std::make_shared<const MaterialTable>(table);
        const Picture picture = picture_of(scene, view);
        int sum = 0;
        for_each_place(postcard / 2 - 5, postcard / 2 + 5,
                       [&](glm::ivec2 at) { sum += picture[at].r; });
        return sum / 100;
    };
    CHECK(redness_with({1, 0, 0}) > redness_with({0, 0, 1}) + 80);
}

}  // namespace
}  // namespace wend
