#include "wend/scene/sky.h"

#include <cmath>
#include <numbers>

#include <glm/glm.hpp>

#include "wend/base/geometry.h"
#include "wend/base/parallel.h"
#include "wend/materials/srgb.h"

#include "sky/atmosphere.h"

namespace wend {
namespace {

constexpr int dome_side = 80;

/// The sun's light in space, with a white balance that makes noon nearly neutral.
constexpr glm::vec3 sun_strength{3.36F, 3.48F, 3.66F};

/// The moon is brighter than life, so that it takes over before twilight has gone. It is as blue as
/// it seems to an eye that is used to the dark.
constexpr glm::vec3 moon_strength = glm::vec3(0.6F, 0.83F, 1.5F) * 1e-4F;

/// The moon casts the shadows once the sine of the sun's elevation is below this.
constexpr float handover_rise = -0.06F;

/// Light comes from no lower than this, or even level ground would shade itself.
constexpr float least_rise = 0.045F;

glm::vec3 with_rise(glm::vec2 bearing, float rise) {
    const glm::vec2 level = glm::normalize(bearing) * std::sqrt(1.0F - rise * rise);
    return {level.x, rise, level.y};
}

glm::vec2 bearing_of(glm::vec3 direction) {
    return glm::normalize(glm::vec2(direction.x + 1e-6F, direction.z));
}

/// The sky with no cloud in it, before any exposure.
struct ClearSky {
    Atmosphere air;
    glm::vec3 to_sun;
    glm::vec3 to_moon;

    [[nodiscard]] glm::vec3 radiance(glm::vec3 direction) const {
        constexpr float pi = std::numbers::pi_v<float>;
        // The factors are by eye: a fuller sky by day, and a darker one for the stars.
        glm::vec3 sum = 0.012F * moon_strength;
        if (to_sun.y > -0.35F) {
            sum += 1.35F * pi * sun_strength * air.radiance(direction, to_sun);
        }
        if (to_sun.y < 0.0F) {
            sum += 0.36F * pi * moon_strength * air.radiance(direction, to_moon);
        }
        // Three wavelengths make the horizon greener, and twilight more violet, than a whole
        // spectrum would.
        sum.g = std::min(sum.g, sum.b > sum.r ? 0.6F * sum.r + 0.4F * sum.b
                                              : sum.r * std::pow(sum.b / sum.r, 0.4F));
        const float twilight = glm::smoothstep(0.04F, -0.07F, to_sun.y) *
                               glm::smoothstep(-0.2F, -0.12F, to_sun.y) *
                               glm::smoothstep(0.0F, 0.25F, direction.y);
        return sum * glm::mix(glm::vec3(1.0F), {0.65F, 0.97F, 1.3F}, twilight);
    }

    /// The light that falls straight from the sun or the moon, at `height` kilometres.
    [[nodiscard]] glm::vec3 direct(float height) const {
        constexpr float refraction = 0.012F;
        // A low sun is made warmer than life, as it looks beside the blue of the shade.
        const glm::vec3 gold = glm::mix(
            glm::vec3(1.0F), {1.25F, 0.97F, 0.62F},
            glm::smoothstep(0.5F, 0.15F, to_sun.y) * glm::smoothstep(-0.03F, 0.08F, to_sun.y));
        return to_sun.y > handover_rise
                   ? sun_strength * air.transmittance(height, to_sun.y + refraction) * gold
                   : moon_strength * air.transmittance(height, to_moon.y) *
                         glm::smoothstep(handover_rise, 2.0F * handover_rise, to_sun.y);
    }
};

/// Sums what the sky gives to level and to upright surfaces.
void gather_skylight(Sky& sky, const ClearSky& clear) {
    constexpr glm::ivec2 samples(12, 8);
    const glm::vec2 to_glow = bearing_of(sky.to_sun);
    sky.above = sky.beside = sky.sunward = glm::vec3(0.0F);
    for_each_place(samples, [&](glm::ivec2 at) {
        const glm::vec2 share = (glm::vec2(at) + 0.5F) / glm::vec2(samples);
        const glm::vec2 turn = direction_at(share.x);
        const glm::vec3 light =
            clear.radiance(with_rise(turn.x * to_glow + turn.y * quarter_turn(to_glow), share.y)) /
            float{samples.x * samples.y};
        const float level = std::sqrt(1.0F - share.y * share.y);
        sky.above += 2.0F * share.y * light;
        sky.beside += 2.0F * level * std::numbers::inv_pi_v<float> * light;
        sky.sunward += level * turn.x * light;
    });
}

/// The eye makes up for most of the dimming of the day, so that night is dark and still readable.
float automatic_exposure(const Sky& clear) {
    constexpr float at_noon = 4.0F;
    constexpr float dimmest = 0.125F;
    const float brightness = (luminance_of(clear.direct) * (0.25F + 0.6F * clear.to_light.y) +
                              6.0F * luminance_of(clear.above)) /
                             at_noon;
    return std::max(std::pow(brightness, 0.24F), dimmest) / brightness;
}

/// Fits `Sky::haze` through the horizon's colours opposite the sun, 60° from it and below it.
template <typename Radiance>
std::array<glm::vec3, 3> fit_haze(glm::vec2 to_glow, Radiance&& radiance) {
    const auto horizon = [&](float turns) {
        const glm::vec2 turn = direction_at(turns);
        return radiance(with_rise(turn.x * to_glow + turn.y * quarter_turn(to_glow), 0.055F));
    };
    const glm::vec3 away = glm::mix(horizon(0.5F), horizon(0.3F), 0.5F);
    const glm::vec3 broad = (horizon(1.0F / 6.0F) - away) / (0.75F * 0.75F);
    return {away, broad, horizon(0.0F) - away - broad};
}

}  // namespace

Sky sky_of(const Weather& weather, glm::vec3 to_sun) {
    const ClearSky clear{Atmosphere(weather.haze), to_sun, weather.to_moon()};
    const glm::vec3 to_source = to_sun.y > handover_rise ? to_sun : clear.to_moon;
    Sky sky{.to_sun = to_sun,
            .to_moon = clear.to_moon,
            .to_light =
                to_source.y > least_rise ? to_source : with_rise(bearing_of(to_source), least_rise),
            .direct = clear.direct(0.6F),
            .overcast = glm::smoothstep(0.6F, 1.0F, weather.cloud_cover),
            .night = glm::smoothstep(-0.05F, -0.19F, to_sun.y),
            .mist = weather.mist_now(),
            .exposure = std::exp2(weather.exposure)};
    gather_skylight(sky, clear);
    const float exposure = automatic_exposure(sky);
    for (glm::vec3* const light : {&sky.direct, &sky.above, &sky.beside, &sky.sunward}) {
        *light *= exposure;
    }
    // As a photographer would, it holds back the sky round a low sun so as to keep the land bright.
    const float lowness = glm::smoothstep(0.3F, 0.0F, to_sun.y) * (1.0F - 0.5F * sky.night);
    sky.cloud_light = exposure *
                      clear.direct(glm::mix(2.5F, 0.8F, glm::smoothstep(0.0F, 0.1F, to_sun.y))) *
                      (1.0F - 0.6F * sky.night);
    sky.cloud_light *= std::min((3.2F - 1.3F * lowness) / (sky.cloud_light.r + 1e-6F), 1.0F);
    sky.sun_disc = to_sun.y > handover_rise ? sky.direct : glm::vec3(0.0F);
    sky.moon_disc = glm::min(2500.0F * exposure * luminance_of(moon_strength), 2.6F) *
                    glm::mix(glm::vec3(1.0F), clear.air.transmittance(0.6F, sky.to_moon.y), 0.6F);

    // Scattered clouds show their sunlit sides. A closed sheet passes on under half of the light.
    const glm::vec3 on_top = sky.direct * sky.to_light.y + sky.above;
    const glm::vec3 cloud =
        glm::mix(sky.cloud_light * (0.06F + 0.2F * sky.to_light.y) + 0.75F * sky.above,
                 glm::mix(on_top, luminance_of(on_top) * glm::vec3(0.9F, 1.0F, 1.12F), 0.75F) *
                     (0.7F - 0.3F * sky.to_light.y),
                 sky.overcast);
    sky.above = glm::mix(sky.above, cloud, weather.cloud_cover);
    sky.beside = glm::mix(sky.beside, 0.5F * cloud, weather.cloud_cover);
    sky.sunward *= 1.0F - weather.cloud_cover;
    sky.direct *= 1.0F - sky.overcast;
    sky.cloud_shade = sky.above;
    const glm::vec3 lift =
        1.0F + lowness * glm::vec3(0.55F, 0.8F, 1.05F) + sky.night * (1.0F - sky.overcast);
    sky.above *= lift;
    sky.beside *= lift;

    const auto radiance = [&](glm::vec3 direction) {
        const glm::vec3 air = exposure * clear.radiance(direction);
        return glm::mix(air / (1.0F + (0.1F + 0.45F * lowness) * std::max(air.r, air.g)), cloud,
                        std::max(sky.overcast, 0.6F * weather.haze * weather.haze));
    };
    sky.haze = fit_haze(bearing_of(to_sun), radiance);
    sky.dome = std::make_shared<const Texture>(
        Texture{grid_of(glm::ivec2(dome_side), [&](glm::ivec2 texel) {
            const glm::vec2 place = (2.0F * glm::vec2(texel) + 1.0F) / float{dome_side} - 1.0F;
            const float inward = std::max(1.0F - glm::length(place), 0.0F);
            return glm::vec4(radiance(with_rise(place, inward * inward)), 1.0F);
        })});
    return sky;
}

Sky sky_of(const Weather& weather) {
    return sky_of(weather, weather.to_sun());
}

const Sky& usual_sky() {
    static const Sky sky = sky_of({});
    return sky;
}

}  // namespace wend
