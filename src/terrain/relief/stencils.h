#pragma once

#include "wend/base/grid.h"

// In these passes each sample depends only on its neighbours. Both conserve the volume of ground,
// and reuse the memory of `spare`.

namespace wend {

/// Laplacian smoothing: moves each sample `share` of the way to the mean of its four neighbours.
[[nodiscard]] Grid<float> diffused(const Grid<float>& heights, float share, Grid<float> spare = {});

/// Thermal erosion (Musgrave, Kolb and Mace, 1989): where one sample stands more than `steepest`
/// above the next, part of the excess slides down to it.
[[nodiscard]] Grid<float> thermally_eroded(const Grid<float>& heights, float steepest,
                                           Grid<float> spare = {});

}  // namespace wend
