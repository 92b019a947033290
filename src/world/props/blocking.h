#pragma once

#include "fitting.h"

namespace wend {

/// Returns the solids of a prop that stop a walker, on the map.
[[nodiscard]] std::vector<Capsule> solids_of(const Fit& fit);

/// Whether a prop cuts some way in two, that was whole among the walls and the `earlier` solids.
[[nodiscard]] bool blocks_a_way(const World& world, const Clearance& clearance, const Fit& fit,
                                std::span<const Capsule> earlier);

}  // namespace wend
