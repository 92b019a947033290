#pragma once

#include <algorithm>
#include <array>
#include <cmath>

#include <glm/vec3.hpp>

#include "wend/scene/texture.h"
#include "wend/terrain/weather.h"

namespace wend {

/// The light of one moment. It is linear, and already exposed to suit the hour. An amount of light
/// is the radiance that it would give a white surface.
struct Sky {
    glm::vec3 to_sun;  ///< Directions are unit vectors. These two may be below the horizon.
    glm::vec3 to_moon;
    glm::vec3 to_light;  ///< It points at whichever of them casts the shadows.

    glm::vec3 direct;       ///< It falls on a surface that faces `to_light`, past the clouds.
    glm::vec3 cloud_light;  ///< It falls on the clouds, which keep the sun after the ground.
    glm::vec3 cloud_shade;  ///< It falls on their shaded sides.
    glm::vec3 sun_disc;
    glm::vec3 moon_disc;

    glm::vec3 above;    ///< The sky and its clouds give this to level ground.
    glm::vec3 beside;   ///< They give this to an upright face, on average.
    glm::vec3 sunward;  ///< A face gains this if it is turned to the sun, and loses it if away.

    /// The horizon's radiance is the first, plus the others times t² and t¹⁶. Here t runs from 0
    /// opposite the sun to 1 below it.
    std::array<glm::vec3, 3> haze;

    /// The radiance of the air, as a disc. A direction lies 1 - √y of the way from its middle.
    SharedTexture dome;

    float overcast = 0.0F;  ///< From 0 to 1, as are the next two.
    float night = 0.0F;     ///< The stars come out, and colours fade.
    float mist = 0.0F;
    float exposure = 1.0F;  ///< The artist's own shift, as a factor on all light.

    /// Whether the lamps of props are lit, which they are from a little before sunset.
    [[nodiscard]] bool is_lamp_time() const { return to_sun.y < 0.1F; }
};

[[nodiscard]] Sky sky_of(const Weather& weather);

/// The same, but with the sun wherever it is wanted.
[[nodiscard]] Sky sky_of(const Weather& weather, glm::vec3 to_sun);

/// The sky of the default weather.
[[nodiscard]] const Sky& usual_sky();

/// Returns the metres of air that dim a light by a factor of e.
[[nodiscard]] inline float visibility_of(float haze, float horizon) {
    return 1.6F * horizon * std::exp2(-5.5F * haze);
}

/// In metres.
[[nodiscard]] inline float cloud_thickness_of(const Weather& weather) {
    return std::clamp(0.9F * weather.cloud_height, 140.0F, 900.0F);
}

}  // namespace wend
