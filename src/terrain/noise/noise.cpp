#include "wend/terrain/noise.h"

#include <algorithm>
#include <array>
#include <cmath>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "noise/gradients.h"

namespace wend {
namespace {

std::uint32_t mixed(std::uint32_t bits) {
    bits = (bits ^ (bits >> 15U)) * first_mixer;
    return (bits ^ (bits >> 13U)) * second_mixer;
}

float perlin(glm::vec2 at, std::uint32_t key) {
    const glm::ivec2 cell(cell_of(at.x), cell_of(at.y));
    const glm::vec2 within = at - glm::vec2(cell);
    const auto from_corner = [&](int x, int y) {
        const std::uint32_t bits =
            mixed(key ^ (static_cast<std::uint32_t>(cell.x + x) * column_prime) ^
                  (static_cast<std::uint32_t>(cell.y + y) * row_prime));
        const glm::vec2 gradient(static_cast<std::int16_t>(bits),
                                 static_cast<std::int16_t>(bits >> 16U));
        return gradient.x * (within.x - static_cast<float>(x)) +
               gradient.y * (within.y - static_cast<float>(y));
    };
    const glm::vec2 fade = quintic_fade(within);
    return glm::mix(glm::mix(from_corner(0, 0), from_corner(1, 0), fade.x),
                    glm::mix(from_corner(0, 1), from_corner(1, 1), fade.x), fade.y) *
           gradient_unit;
}

}  // namespace

float fractal_noise(glm::vec2 at, const Octaves& octaves) {
    float sum = 0.0F;
    for_each_octave(at, octaves, [&](glm::vec2 place, std::uint32_t key, float share) {
        sum += perlin(place, key) * share;
    });
    return fractal_gain * sum;
}

float ridged_noise(glm::vec2 at, const Octaves& octaves) {
    float sum = 0.0F;
    float exposure = 1.0F;
    for_each_octave(at, octaves, [&](glm::vec2 place, std::uint32_t key, float share) {
        const float crest = std::max(1.0F - std::abs(perlin(place, key)), 0.0F);
        const float ridge = crest * crest * exposure;
        exposure = std::min(0.25F + 1.5F * ridge, 1.0F);
        sum += ridge * share;
    });
    return sum;
}

glm::vec2 wander(glm::vec2 at, const Octaves& octaves) {
    return {fractal_noise(at, octaves), fractal_noise(at, octaves.unrelated())};
}

float periodic_noise(glm::vec3 at, glm::ivec3 period, std::uint32_t key) {
    const glm::ivec3 cell = at;
    const glm::vec3 within = at - glm::vec3(cell);
    const std::array<glm::uvec3, 2> ends{cell % period, (cell + 1) % period};
    const auto from_corner = [&](int x, int y, int z) {
        const std::uint32_t bits = mixed(key ^ (ends[x].x * column_prime) ^
                                         (ends[y].y * row_prime) ^ (ends[z].z * 0xC2B2AE3DU));
        const glm::vec3 gradient(static_cast<std::int8_t>(bits >> 8U),
                                 static_cast<std::int8_t>(bits >> 16U),
                                 static_cast<std::int8_t>(bits >> 24U));
        return glm::dot(gradient, within - glm::vec3(x, y, z));
    };
    const glm::vec3 fade = quintic_fade(within);
    const auto face = [&](int z) {
        return glm::mix(glm::mix(from_corner(0, 0, z), from_corner(1, 0, z), fade.x),
                        glm::mix(from_corner(0, 1, z), from_corner(1, 1, z), fade.x), fade.y);
    };
    return glm::mix(face(0), face(1), fade.z) / 100.0F;
}

int octaves_between(float largest, float spacing) {
    return 1 + std::ilogb(std::max(largest / (1.9F * spacing), 1.0F));
}

}  // namespace wend
