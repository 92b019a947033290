#pragma once

#include "wend/world/body.h"
#include "wend/world/world.h"

namespace wend {

/// Returns the nearest face of a prop that is within `reach` of `position`. With a `storey`, only
/// the props on that bridge count, and without one only those on the ground.
[[nodiscard]] std::optional<Footprint::Nearest> prop_face_near(const World& world,
                                                               glm::vec2 position, float reach,
                                                               std::optional<float> storey);

/// Returns the tower whose stair `body` is on, or null.
[[nodiscard]] const PlacedProp* tower_under(const World& world, const Body& body);

/// Returns `body` after a short step to `next` on a tower's stair or deck.
[[nodiscard]] Body step_in_tower(const World& world, const PlacedProp& tower, Body body,
                                 glm::vec2 next, float radius);

/// Returns `body` on the first step of a stair, if it has come to one, and otherwise as it is.
[[nodiscard]] Body onto_a_stair(const World& world, Body body);

}  // namespace wend
