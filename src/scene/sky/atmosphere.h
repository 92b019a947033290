#pragma once

#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include "wend/base/grid.h"

namespace wend {

/// The Earth's air: molecules that scatter blue, a haze that scatters forward, and ozone, which
/// keeps twilight blue. Heights are in kilometres, and a light's irradiance in space is 1.
class Atmosphere {
public:
    /// `haze` is from 0 to 1.
    explicit Atmosphere(float haze);

    /// The share of a light that gets down to `height`. `rise` is the sine of its elevation.
    [[nodiscard]] glm::vec3 transmittance(float height, float rise) const;

    /// The radiance that is seen from near the ground, along a `direction` above the horizon.
    [[nodiscard]] glm::vec3 radiance(glm::vec3 direction, glm::vec3 to_light) const;

private:
    struct Medium;
    struct Path;

    [[nodiscard]] Medium medium_at(float height) const;

    /// Calls `visit` with each step from `height` along `direction`, to the ground or to space.
    template <typename Visit>
    Path march(float height, glm::vec3 direction, int steps, Visit&& visit) const;

    /// The radiance of light that has been scattered more than once, taken as the same all round.
    [[nodiscard]] glm::vec3 multiple_scattering(float height, float rise) const;

    float haze_scattering_;
    Grid<glm::vec4> transmittances_;
    Grid<glm::vec4> multiple_scatterings_;
};

}  // namespace wend
