#include "wend/terrain/noise.h"

#include <algorithm>
#include <array>
#include <cmath>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "wend/base/random.h"

namespace wend {
namespace {

std::uint32_t mixed(std::uint32_t bits) {
    bits = (bits ^ (bits >> 15U)) * 0x2C1B3C6DU;
    return (bits ^ (bits >> 13U)) * 0x297A2D39U;
}

template <typename Vector>
Vector eased(Vector within) {
    return within * within * within * (within * (6.0F * within - 15.0F) + 10.0F);
}

float perlin(glm::vec2 at, std::uint32_t key) {
    const glm::ivec2 cell = glm::ivec2(at) - glm::ivec2(glm::lessThan(at, glm::vec2(0.0F)));
    const glm::vec2 within = at - glm::vec2(cell);
    const auto from_corner = [&](int x, int y) {
        const std::uint32_t bits =
            mixed(key ^ (static_cast<std::uint32_t>(cell.x + x) * 0x9E3779B1U) ^
                  (static_cast<std::uint32_t>(cell.y + y) * 0x85EBCA77U));
        const glm::vec2 gradient(static_cast<std::int16_t>(bits),
                                 static_cast<std::int16_t>(bits >> 16U));
        return gradient.x * (within.x - static_cast<float>(x)) +
               gradient.y * (within.y - static_cast<float>(y));
    };
    const glm::vec2 ease = eased(within);
    return glm::mix(glm::mix(from_corner(0, 0), from_corner(1, 0), ease.x),
                    glm::mix(from_corner(0, 1), from_corner(1, 1), ease.x), ease.y) *
           0x1P-14F;
}

/// Calls `take` with each octave's noise and its share of the whole. The shares are those of an
/// endless series, so that more octaves add detail and change nothing else.
template <typename Take>
void for_each_octave(glm::vec2 at, const Octaves& octaves, Take&& take) {
    auto key = static_cast<std::uint32_t>(scramble(octaves.seed));
    float share = 1.0F - octaves.persistence;
    for (int octave = 0; octave < octaves.count; ++octave) {
        // The noise is zero on its lattice, so no two octaves may share one.
        at += glm::vec2(0.37F, 0.61F);
        take(perlin(at, key), share);
        at *= 2.0F;
        key += 0x632BE5ABU;
        share *= octaves.persistence;
    }
}

}  // namespace

float fractal_noise(glm::vec2 at, const Octaves& octaves) {
    float sum = 0.0F;
    for_each_octave(at, octaves, [&](float noise, float share) { sum += noise * share; });
    return 1.5F * sum;
}

float ridged_noise(glm::vec2 at, const Octaves& octaves) {
    float sum = 0.0F;
    float exposure = 1.0F;
    for_each_octave(at, octaves, [&](float noise, float share) {
        const float crest = std::max(1.0F - std::abs(noise), 0.0F);
        const float ridge = crest * crest * exposure;
        exposure = std::min(0.25F + 1.5F * ridge, 1.0F);
        sum += ridge * share;
    });
    return sum;
}

glm::vec2 wander(glm::vec2 at, const Octaves& octaves) {
    return {fractal_noise(at, octaves),
            fractal_noise(at, {~octaves.seed, octaves.count, octaves.persistence})};
}

float periodic_noise(glm::vec3 at, glm::ivec3 period, std::uint32_t key) {
    const glm::ivec3 cell = at;
    const glm::vec3 within = at - glm::vec3(cell);
    const std::array<glm::uvec3, 2> ends{cell % period, (cell + 1) % period};
    const auto from_corner = [&](int x, int y, int z) {
        const std::uint32_t bits = mixed(key ^ (ends[x].x * 0x9E3779B1U) ^
                                         (ends[y].y * 0x85EBCA77U) ^ (ends[z].z * 0xC2B2AE3DU));
        const glm::vec3 gradient(static_cast<std::int8_t>(bits >> 8U),
                                 static_cast<std::int8_t>(bits >> 16U),
                                 static_cast<std::int8_t>(bits >> 24U));
        return glm::dot(gradient, within - glm::vec3(x, y, z));
    };
    const glm::vec3 ease = eased(within);
    const auto face = [&](int z) {
        return glm::mix(glm::mix(from_corner(0, 0, z), from_corner(1, 0, z), ease.x),
                        glm::mix(from_corner(0, 1, z), from_corner(1, 1, z), ease.x), ease.y);
    };
    return glm::mix(face(0), face(1), ease.z) / 100.0F;
}

int octaves_between(float largest, float spacing) {
    return 1 + std::ilogb(std::max(largest / (1.9F * spacing), 1.0F));
}

}  // namespace wend
