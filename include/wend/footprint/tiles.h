#pragma once

#include <optional>

#include "wend/base/geometry.h"

namespace wend {

struct Tile {
    Bounds square;
    Outlines region;
};

/// The region cut along a square lattice of `side` through the origin: the squares that are not
/// empty, and that overlap `wanted` if that is given. Takes n log n in the region's points, however
/// long its rings are.
[[nodiscard]] std::vector<Tile> tiles_of(const Outlines& region, float side,
                                         const std::optional<Bounds>& wanted = {});

/// A rectangle outside which the two regions are the same. Empty if they are alike.
[[nodiscard]] Bounds bounds_of_change(const Outlines& before, const Outlines& after);

}  // namespace wend
