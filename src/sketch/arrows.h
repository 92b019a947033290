#pragma once

#include <optional>

#include "opencv_bridge.h"

namespace wend {

/// Returns the tip of the shape within `outline` if that is a straight arrow, solid or of lines, or
/// an arrowhead.
[[nodiscard]] std::optional<glm::vec2> arrow_tip_of(const Contour& outline);

}  // namespace wend
