#pragma once

#include <glm/vec3.hpp>

#include "wend/base/picture.h"

namespace wend {

/// As a vertex's colour, this leaves the colour of its material as it is.
inline constexpr Colour untinted{255, 255, 255};

[[nodiscard]] glm::vec3 linear_of(Colour colour);

[[nodiscard]] inline float luminance_of(glm::vec3 linear) {
    return 0.2126F * linear.r + 0.7152F * linear.g + 0.0722F * linear.b;
}

/// Values outside the range from 0 to 1 are clamped.
[[nodiscard]] Colour srgb_of(glm::vec3 linear);

/// Multiplies the colour of each pixel by `factor` in linear light, and leaves its alpha.
void scale_colours(Picture& picture, glm::vec3 factor);

}  // namespace wend
