#pragma once

#include <optional>

#include "wend/base/geometry.h"

namespace wend {

struct Tile {
    Bounds square;
    Outlines region;
};

/// Cuts the region into squares of `side`, on a lattice through the origin. It returns those that
/// are not empty and, if `wanted` is given, overlap it. It takes n log n time in the region's
/// points, however long its rings are.
[[nodiscard]] std::vector<Tile> tiles_of(const Outlines& region, float side,
                                         const std::optional<Bounds>& wanted = {});

/// Returns a rectangle outside which the two regions are the same. It is empty if they are equal.
[[nodiscard]] Bounds bounds_of_change(const Outlines& before, const Outlines& after);

}  // namespace wend
