#pragma once

#include "wend/world/world.h"

namespace wend {

/// Returns the least height at which a camera is clear of the ground, the water and the walls.
[[nodiscard]] float lowest_flight_at(const World& world, glm::vec2 point);

/// Returns the least height at which a camera is clear of the trees and the props.
[[nodiscard]] float treetops_at(const World& world, glm::vec2 point);

/// Lifts a flight over whatever is in its way, in one arc. Its ends stay where they are, unless
/// they are inside something. Its points must be closer together than a wall is thick.
void lift_clear(std::vector<glm::vec3>& flight, const World& world);

}  // namespace wend
