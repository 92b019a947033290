#pragma once

#include <cstdint>

#include "wend/base/geometry.h"

// Set operations on regions. They take metres and are exact to the millimetre.

namespace wend {

/// One connected piece of a region.
struct Polygon {
    Ring outline;
    std::vector<Ring> holes;
};

enum class Ends : std::uint8_t { butt, square, round };

[[nodiscard]] Outlines unite(const Outlines& a, const Outlines& b = {});
[[nodiscard]] Outlines subtract(const Outlines& from, const Outlines& cut);
[[nodiscard]] Outlines intersect(const Outlines& a, const Outlines& b);

/// The region grown by `distance`, or shrunk by a negative one, with rounded corners.
[[nodiscard]] Outlines inflate(const Outlines& region, float distance);

/// Returns the region that a pen of `width` covers along `lines`. Bends are rounded if the ends are
/// round, and mitred otherwise.
[[nodiscard]] Outlines thicken(const std::vector<Polyline>& lines, float width, Ends ends);

[[nodiscard]] std::vector<Polygon> polygons_of(const Outlines& region);

}  // namespace wend
