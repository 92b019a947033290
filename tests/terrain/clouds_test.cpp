#include "wend/terrain/clouds.h"

#include "wend/terrain/noise.h"
#include "wend/terrain/weather.h"

#include "support/catch.h"

namespace wend {

TEST_CASE("clouds fill the share of the sky that is asked, and shade themselves") {
    const float cover = GENERATE(0.1F, 0.5F, 0.9F);
    const Picture voxels = make_clouds(cover, {0, 1, 0}).voxels;
    int covered = 0;
    for_each_place(glm::ivec2(Clouds::side), [&](glm::ivec2 at) {
        int densest = 0;
        for (int layer = 0; layer < Clouds::layers; ++layer) {
            densest = std::max<int>(densest, voxels[at + glm::ivec2(0, layer * Clouds::side)].r);
        }
        covered += densest > 135 ? 1 : 0;
        if ((densest > 170 && voxels[at].g > 200) || (densest < 120 && voxels[at].g < 255)) {
            FAIL("The wrong light under column " << at.x << ' ' << at.y);
        }
    });
    CHECK(static_cast<float>(covered) / (Clouds::side * Clouds::side) ==
          Approx(cover).margin(0.03));
}

TEST_CASE("periodic noise repeats along each axis") {
    const glm::vec3 at(0.25F, 1.5F, 0.75F);
    const float value = periodic_noise(at, {3, 4, 2}, 1);
    CHECK(value != 0.0F);
    CHECK(periodic_noise(at + glm::vec3(3, 4, 2), {3, 4, 2}, 1) == value);
    CHECK(periodic_noise(at + glm::vec3(1, 0, 0), {3, 4, 2}, 1) != value);
}

TEST_CASE("the sun goes from east to west by the south, and the wind blows from where it says") {
    CHECK(Weather{.hour = 7}.to_sun().x > 0.8F);
    CHECK(Weather{.hour = 17}.to_sun().x < -0.8F);
    CHECK(Weather{.hour = 12}.to_sun().z > 0.5F);
    CHECK(Weather{.hour = 18.8F}.to_sun().y == Approx(0.04).margin(0.02));
    CHECK(Weather{.wind = 3, .wind_from = 270}.wind_velocity().x == Approx(3.0F));
}

}  // namespace wend
