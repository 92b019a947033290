#pragma once

#include "wend/world/world.h"

namespace wend {

/// Finds the entrances that no walker can reach from open ground. A survey knows only its own maze;
/// this judges the built world around it. `world` must have its siting problems already, since a
/// maze that overlaps another or is flooded is not reported again.
[[nodiscard]] std::vector<Problem> access_problems(const World& world, const std::stop_token& stop);

}  // namespace wend
