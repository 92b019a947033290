#pragma once

#include <glm/vec3.hpp>

#include "wend/base/picture.h"

namespace wend {

[[nodiscard]] glm::vec3 linear_of(Colour colour);

/// The inverse, for values from 0 to 1.
[[nodiscard]] Colour srgb_of(glm::vec3 linear);

}  // namespace wend
