#pragma once

#include "wend/base/shared.h"
#include "wend/footprint/footprint.h"
#include "wend/footprint/walls.h"
#include "wend/maze/stroke.h"

namespace wend {

/// Paths cut through a solid area, in pitches.
struct FreestyleLayout {
    Shared<Outlines> area;  ///< It reaches to the middle of the outer wall.

    /// These are centre lines. They are at least a pitch apart, except where one begins on another.
    Shared<std::vector<Polyline>> paths;

    std::vector<Stroke> strokes;

    bool operator==(const FreestyleLayout&) const = default;
};

[[nodiscard]] Bounds bounds_of(const FreestyleLayout& layout, const WallSettings& walls);
[[nodiscard]] Footprint footprint_of(const FreestyleLayout& layout, const WallSettings& walls);

}  // namespace wend
