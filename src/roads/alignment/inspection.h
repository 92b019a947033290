#pragma once

#include "search/router.h"

namespace wend {

/// Says of each station whether it is surface, bridge or tunnel, by how it lies to the ground.
void divide(Roadway& way, const Route& route, const RoutingContext& context);

/// The places where the last of `ways`, which are the pieces of one road so far, breaks a limit.
/// No two are close together.
[[nodiscard]] Polyline faults_of(std::span<const Roadway> ways, const Route& route,
                                 const RoutingContext& context);

/// The middles of tunnels that have hardly any hill over them, and would stand like gates.
[[nodiscard]] Polyline stubs_of(const Roadway& way, const RoutingContext& context);

}  // namespace wend
