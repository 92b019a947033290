#pragma once

#include "wend/world/body.h"

namespace wend {

/// Returns the height of the footbridge that `body` is on. Whoever is within a flight is on it, as
/// it is solid beneath. Under a deck there are two levels, and the body's storey tells them apart.
[[nodiscard]] std::optional<float> footbridge_height_under(const World& world, const Body& body);

/// Corrects the end of a short step from `body` to `next`. A body on a footbridge stays `radius`
/// inside its railings, and one on the ground stays as far from the sides and backs of the flights.
[[nodiscard]] glm::vec2 kept_by_footbridges(const World& world, const Body& body, glm::vec2 next,
                                            float radius);

}  // namespace wend
