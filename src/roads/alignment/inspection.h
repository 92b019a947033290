#pragma once

#include "search/router.h"

namespace wend {

/// Marks each station as surface, bridge or tunnel, by its height above or below the ground.
void classify_structures(Roadway& way, const Route& route, const RoutingContext& context);

/// Returns the places where the last of `ways` breaks a limit, with no two close together. `ways`
/// are the pieces of one road that have been made so far.
[[nodiscard]] Polyline faults_of(std::span<const Roadway> ways, const Route& route,
                                 const RoutingContext& context);

/// Returns the middle of each tunnel that has so little hill over it that it would look like a
/// free-standing gate.
[[nodiscard]] Polyline shallow_tunnels_of(const Roadway& way, const RoutingContext& context);

}  // namespace wend
