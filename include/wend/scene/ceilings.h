#pragma once

#include "wend/world/land.h"

namespace wend {

/// Returns the points that no coarser copy of the ground may pass above, or it would bury a road, a
/// river or a maze.
[[nodiscard]] std::vector<glm::vec3> ceilings_of(const Land& land);

/// Lowers the corners that are above `ceiling`, just enough to bring their triangle down to it.
void lower_to(Heightfield& level, glm::vec3 ceiling);

}  // namespace wend
