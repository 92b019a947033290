#pragma once

#include "fitting.h"

namespace wend {

/// Whether a prop cuts some way in two, that was whole among the walls and the `earlier` solids.
[[nodiscard]] bool blocks_a_way(const World& world, const Clearance& clearance, const Fit& fit,
                                std::span<const Capsule> earlier);

}  // namespace wend
