#pragma once

#include "wend/maze/grid_layout.h"

#include "lattice/end_chooser.h"

namespace wend {

/// Returns the gateways that face the outside, and none that face a courtyard like the middle of an
/// O.
[[nodiscard]] std::vector<Gateway> gateways_of(const Blocks& blocks);

}  // namespace wend
