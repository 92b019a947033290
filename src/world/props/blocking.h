#pragma once

#include "fitting.h"

namespace wend {

/// Whether a prop cuts a way that the walls and the `earlier` solids had left open.
[[nodiscard]] bool blocks_a_way(const World& world, const Clearance& clearance, const Fit& fit,
                                std::span<const Capsule> earlier);

}  // namespace wend
