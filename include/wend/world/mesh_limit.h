#pragma once

#include "wend/world/world.h"

// The meshes of a maze take far more memory than its layout does, so they have a limit of their
// own.

namespace wend {

/// One 3D view or model holds this many corners of hedge. Other styles cost more for each corner.
inline constexpr std::int64_t max_meshed_corners = 1'800'000;

[[nodiscard]] std::int64_t corners_in(const Footprint& footprint);

/// What a standing maze counts toward `max_meshed_corners`. A draped one is cut at each square of
/// the ground under it, and so counts those too.
[[nodiscard]] std::int64_t mesh_cost_of(const Site& site);

/// Says what is wrong with a maze that is past the limit, as a clause to follow its name.
[[nodiscard]] std::string mesh_limit_reason();

/// Throws a Failure that names the limit, unless every maze can stand and be meshed.
void require_meshes(const World& world);

/// Throws a Failure if the walls have too many corners for a drawing or a solid, whose cost grows
/// faster than their number.
void require_drawable(const Footprint& footprint);

}  // namespace wend
