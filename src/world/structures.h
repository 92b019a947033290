#pragma once

#include "wend/world/body.h"
#include "wend/world/world.h"

namespace wend {

/// Returns the road bridge that passes over `point`, if any does.
[[nodiscard]] std::optional<Roadside> road_bridge_at(const World& world, glm::vec2 point);

/// The bridge or tunnel that `body` is on or in, or the road just beyond its end.
[[nodiscard]] std::optional<Roadside> structure_under(const World& world, const Body& body);

/// Returns `body` after a short step to `next`, considering only bridges and tunnels. It gets on
/// and off them at their ends, and keeps `radius` from their railings and linings. Returns nothing
/// if it would walk into one from outside.
[[nodiscard]] std::optional<Body> step_among_structures(const World& world, Body body,
                                                        glm::vec2 next, float radius);

}  // namespace wend
