#pragma once

#include "roads/router.h"

namespace wend {

/// Says of each station whether it is surface, bridge or tunnel, by how it lies to the ground.
void divide(Roadway& way, const Route& route, const Country& country);

/// The places where the finished curve breaks a limit, no two of them close together.
[[nodiscard]] Polyline faults_of(const Roadway& way, const Route& route, const Country& country);

}  // namespace wend
