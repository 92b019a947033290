#include "sky/atmosphere.h"

#include <cmath>
#include <numbers>

#include <glm/glm.hpp>

#include "wend/base/geometry.h"
#include "wend/base/parallel.h"
#include "wend/materials/tiling.h"

namespace wend {
namespace {

constexpr float planet_radius = 6360.0F;
constexpr float air_depth = 90.0F;
constexpr float viewer_height = 0.4F;
constexpr float ground_albedo = 0.15F;
constexpr float whole_sphere = 4.0F * std::numbers::pi_v<float>;

/// No light is scattered down from a sun whose elevation has a lower sine.
constexpr float end_of_twilight = -0.33F;

float horizon_dip(float height) {
    const float share = planet_radius / (planet_radius + height);
    return -std::sqrt(std::max(1.0F - share * share, 0.0F));
}

/// The tables are finest near the ground and near the `least` rise, where the light changes most.
glm::vec3 look_up_air(const Grid<glm::vec4>& table, float height, float rise, float least) {
    const glm::vec2 shares((rise - least) / (1.0F - least), height / air_depth);
    return sample_bilinear(glm::sqrt(glm::clamp(shares, 0.0F, 1.0F)) * glm::vec2(table.size() - 1),
                           [&](glm::ivec2 at) { return table.nearest(at); });
}

/// `value_at` is given a height, and how far the rise is from its least to 1.
template <typename ValueAt>
Grid<glm::vec4> tabulate_air(glm::ivec2 size, ValueAt&& value_at) {
    return grid_of(size, [&](glm::ivec2 at) {
        const glm::vec2 place = glm::vec2(at) / glm::vec2(size - 1);
        return glm::vec4(value_at(air_depth * place.y * place.y + 0.01F, place.x * place.x), 0.0F);
    });
}

glm::vec3 rising(float rise) {
    return {std::sqrt(std::max(1.0F - rise * rise, 0.0F)), rise, 0.0F};
}

}  // namespace

/// Coefficients, for each kilometre.
struct Atmosphere::Medium {
    glm::vec3 rayleigh;
    glm::vec3 mie;
    glm::vec3 extinction;
};

struct Atmosphere::Path {
    glm::vec3 transmittance{1.0F};
    bool meets_ground = false;
};

Atmosphere::Medium Atmosphere::medium_at(float height) const {
    const glm::vec3 rayleigh = glm::vec3(5.8e-3F, 13.6e-3F, 33.1e-3F) * std::exp(-height / 8.0F);
    const glm::vec3 mie =
        glm::vec3(0.7F, 1.0F, 1.45F) * haze_scattering_ * std::exp(-height / 1.2F);
    const glm::vec3 ozone = glm::vec3(2.3e-3F, 1.9e-3F, 0.09e-3F) *
                            std::max(1.0F - std::abs(height - 25.0F) / 15.0F, 0.0F);
    return {rayleigh, mie, rayleigh + 1.35F * mie + ozone};
}

template <typename Visit>
Atmosphere::Path Atmosphere::march(float height, glm::vec3 direction, int steps,
                                   Visit&& visit) const {
    const float radius = planet_radius + height;
    const float along = radius * direction.y;
    const auto half_chord = [&](float sphere) {
        return std::sqrt(std::max(along * along + (sphere - radius) * (sphere + radius), 0.0F));
    };
    Path path{.meets_ground = direction.y < horizon_dip(height) - 1e-4F};
    const float length = path.meets_ground ? -along - half_chord(planet_radius)
                                           : -along + half_chord(planet_radius + air_depth);
    // The steps lengthen as they go, since the air is thickest near by.
    const float unit = length / static_cast<float>(steps * steps);
    for (int i = 0; i < steps; ++i) {
        const float middle = static_cast<float>(i) + 0.5F;
        const glm::vec3 point = glm::vec3(0.0F, radius, 0.0F) + direction * unit * middle * middle;
        const float there = std::max(glm::length(point) - planet_radius, 0.0F);
        const Medium medium = medium_at(there);
        const glm::vec3 passed = glm::exp(-medium.extinction * (2.0F * middle * unit));
        visit(there, glm::normalize(point), medium,
              path.transmittance * (1.0F - passed) / medium.extinction);
        path.transmittance *= passed;
    }
    return path;
}

Atmosphere::Atmosphere(float haze) : haze_scattering_(0.012F + 0.1F * haze * haze) {
    transmittances_ = tabulate_air({48, 24}, [&](float height, float share) {
        return march(height, rising(glm::mix(horizon_dip(height), 1.0F, share)), 32,
                     [](const auto&...) {})
            .transmittance;
    });
    // Light that is scattered once is gathered from all round. Each later scattering passes on the
    // same share of the one before, so together they are a geometric series.
    multiple_scatterings_ = tabulate_air({36, 8}, [&](float height, float share) {
        constexpr int directions = 32;
        const glm::vec3 to_light = rising(glm::mix(end_of_twilight, 1.0F, share));
        glm::vec3 once(0.0F);
        glm::vec3 passed_on(0.0F);
        for (int i = 0; i < directions; ++i) {
            const glm::vec3 up = rising((2.0F * static_cast<float>(i) + 1.0F) / directions - 1.0F);
            const glm::vec2 round = up.x * direction_at(0.382F * static_cast<float>(i));
            const Path path =
                march(height, {round.x, up.y, round.y}, 12,
                      [&](float there, glm::vec3 zenith, const Medium& medium, glm::vec3 weight) {
                          const glm::vec3 scattered = weight * (medium.rayleigh + medium.mie);
                          once += scattered * transmittance(there, glm::dot(zenith, to_light));
                          passed_on += scattered;
                      });
            if (path.meets_ground) {
                once += 4.0F * ground_albedo * std::max(to_light.y, 0.0F) * path.transmittance *
                        transmittance(0.0F, to_light.y);
            }
        }
        return once / (whole_sphere * (float{directions} - passed_on));
    });
}

glm::vec3 Atmosphere::transmittance(float height, float rise) const {
    const float dip = horizon_dip(height);
    return look_up_air(transmittances_, height, rise, dip) *
           glm::smoothstep(-0.01F, 0.005F, rise - dip);
}

glm::vec3 Atmosphere::multiple_scattering(float height, float rise) const {
    return look_up_air(multiple_scatterings_, height, rise, end_of_twilight);
}

glm::vec3 Atmosphere::radiance(glm::vec3 direction, glm::vec3 to_light) const {
    constexpr float forwardness = 0.7F;
    const float cosine = glm::dot(direction, to_light);
    const float rayleigh_phase = 0.75F * (1.0F + cosine * cosine) / whole_sphere;
    const float spread = 1.0F + forwardness * (forwardness - 2.0F * cosine);
    const float mie_phase =
        (1.0F - forwardness * forwardness) / (whole_sphere * spread * std::sqrt(spread));
    glm::vec3 sum(0.0F);
    march(viewer_height, direction, 20,
          [&](float there, glm::vec3 zenith, const Medium& medium, glm::vec3 weight) {
              const float rise = glm::dot(zenith, to_light);
              sum += weight * ((medium.rayleigh * rayleigh_phase + medium.mie * mie_phase) *
                                   transmittance(there, rise) +
                               (medium.rayleigh + medium.mie) * multiple_scattering(there, rise));
          });
    return sum;
}

}  // namespace wend
