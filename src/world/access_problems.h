#pragma once

#include "wend/world/world.h"

namespace wend {

/// Where a walker cannot get from open ground to an entrance. A survey knows only its own maze;
/// this judges the built world around it. `world` must have its siting problems already, since a
/// maze that overlaps another or is flooded is not reported again.
[[nodiscard]] std::vector<Problem> access_problems(const World& world, const std::stop_token& stop);

}  // namespace wend
