#pragma once

#include "wend/terrain/relief.h"

namespace wend {

/// The heights that a landform allows at one place, as shares of the landscape's height.
struct HeightRange {
    float floor;   ///< The ground is this high where the fractal is at its lowest.
    float upland;  ///< It is this much higher where the fractal is at its highest.
};

/// One seed's version of a landform.
class LandformShape {
public:
    LandformShape(Landform form, std::uint64_t seed);

    /// Returns the range at each crossing of `xs` and `ys`, which run from -1 to 1 across the map.
    [[nodiscard]] Grid<HeightRange> ranges_at(std::span<const float> xs,
                                              std::span<const float> ys) const;

private:
    Landform form_;
    std::uint64_t seed_;
    glm::vec2 downhill_;  ///< The way that the land as a whole drains.
};

}  // namespace wend
