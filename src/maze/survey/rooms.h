#pragma once

#include "wend/base/geometry.h"

namespace wend {

/// Gathers `corners` of cells, at which no wall meets, into rooms of at least `fewest` each, and
/// returns their middles. The corners of one cell's side are `side` apart.
[[nodiscard]] Polyline rooms_round(const Polyline& corners, float side, std::size_t fewest);

}  // namespace wend
