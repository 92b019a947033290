#pragma once

#include <glm/vec2.hpp>

#include "wend/footprint/walls.h"

namespace wend {

/// Returns how broken a wall is, from 0 to 1, at a point on a face that looks `outward`.
[[nodiscard]] float damage_at(const WallSettings& walls, glm::vec2 point, glm::vec2 outward);

}  // namespace wend
