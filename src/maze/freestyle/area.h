#pragma once

#include "wend/maze/freestyle_generator.h"

namespace wend {

/// Returns the outline to fill, in pitches and in one piece. Throws a Failure if it is too small or
/// too large.
[[nodiscard]] Outlines area_of(const FreestyleRecipe& recipe, const WallSettings& walls);

}  // namespace wend
