#pragma once

#include "wend/terrain/relief.h"

namespace wend {

/// What a landform asks of one place, in shares of the landscape's height.
struct Lie {
    float floor;   ///< The ground where the fractal is at its lowest,
    float upland;  ///< and how much higher it is at its highest.
};

/// One seed's version of a landform.
class Landplan {
public:
    Landplan(Landform form, std::uint64_t seed);

    /// At each crossing of `xs` and `ys`, which run from -1 to 1 across the map.
    [[nodiscard]] Grid<Lie> lies_at(std::span<const float> xs, std::span<const float> ys) const;

private:
    Landform form_;
    std::uint64_t seed_;
    glm::vec2 downhill_;  ///< The way that the land as a whole drains.
};

}  // namespace wend
