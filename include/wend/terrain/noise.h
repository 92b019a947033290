#pragma once

#include <cstdint>

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include "wend/base/grid.h"

// Gradient noise (Perlin, 2002), with features about one unit across. It uses only arithmetic that
// gives the same bits on every processor.

namespace wend {

/// Each octave has features half the size of the one before.
struct Octaves {
    std::uint64_t seed = 0;
    int count = 1;
    float persistence = 0.5F;  ///< Each one's strength, as a share of the one before.

    [[nodiscard]] Octaves unrelated() const { return {~seed, count, persistence}; }
};

/// The result is from about -1 to 1.
[[nodiscard]] float fractal_noise(glm::vec2 at, const Octaves& octaves);

/// The result is from about 0 to 1. It has sharp crests, and is rough only near them (Musgrave,
/// 1993).
[[nodiscard]] float ridged_noise(glm::vec2 at, const Octaves& octaves);

enum class Crests : std::uint8_t { round, sharp };

/// `fractal_noise`, or with sharp crests `ridged_noise`, at each crossing of `xs` and `ys`. It
/// gives the same bits, and is tens of times as fast.
[[nodiscard]] Grid<float> noise_grid(std::span<const float> xs, std::span<const float> ys,
                                     const Octaves& octaves, Crests crests = Crests::round);

/// Returns two unrelated fractal noises, for use as an offset in domain warping.
[[nodiscard]] glm::vec2 wander(glm::vec2 at, const Octaves& octaves);

/// Returns one octave of 3D noise, from about -1 to 1, which repeats every `period`. `at` must be
/// positive.
[[nodiscard]] float periodic_noise(glm::vec3 at, glm::ivec3 period, std::uint32_t key);

/// How many octaves fit between features `largest` across and twice the `spacing` of a grid.
[[nodiscard]] int octaves_between(float largest, float spacing);

}  // namespace wend
