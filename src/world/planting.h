#pragma once

#include "wend/world/land.h"

namespace wend {

/// Thins the land's wild forest as its flora asks, and then sets its trees. None stands in water,
/// on a road or in a maze.
void plant(Land& land);

}  // namespace wend
