#pragma once

#include <cstdint>

#include "wend/base/random.h"
#include "wend/terrain/noise.h"

// `fractal_noise`, `ridged_noise` and `noise_grid` share these, because their results must agree to
// the bit.

namespace wend {

inline constexpr std::uint32_t column_prime = 0x9E3779B1U;
inline constexpr std::uint32_t row_prime = 0x85EBCA77U;
inline constexpr std::uint32_t first_mixer = 0x2C1B3C6DU;
inline constexpr std::uint32_t second_mixer = 0x297A2D39U;
inline constexpr float gradient_unit = 0x1P-14F;
inline constexpr float fractal_gain = 1.5F;

template <typename Vector>
Vector quintic_fade(Vector within) {
    return within * within * within * (within * (6.0F * within - 15.0F) + 10.0F);
}

/// The lattice line at or before `at`.
inline int cell_of(float at) {
    return static_cast<int>(at) - (at < 0.0F ? 1 : 0);
}

/// Calls `take` with each octave's place, key and share of the whole. The shares are those of an
/// endless series, so that more octaves add detail and change nothing else.
template <typename Take>
void for_each_octave(glm::vec2 at, const Octaves& octaves, Take&& take) {
    auto key = static_cast<std::uint32_t>(scramble(octaves.seed));
    float share = 1.0F - octaves.persistence;
    for (int octave = 0; octave < octaves.count; ++octave) {
        // The noise is zero at its lattice points, so each octave is shifted to keep them from
        // lining up.
        at += glm::vec2(0.37F, 0.61F);
        take(at, key, share);
        at *= 2.0F;
        key += 0x632BE5ABU;
        share *= octaves.persistence;
    }
}

}  // namespace wend
