#pragma once

#include "wend/world/land.h"

namespace wend {

/// The trees of the land's forest, with none in water, on a road or on a plot.
[[nodiscard]] std::vector<Tree> plant_trees(const Land& land);

}  // namespace wend
