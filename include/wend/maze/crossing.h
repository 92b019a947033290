#pragma once

#include <glm/glm.hpp>

namespace wend {

/// A place where one passage climbs over another. The deck takes one cell, and each flight of steps
/// takes the next cells in line with it.
struct Crossing {
    static constexpr int longest_flight = 8;

    glm::ivec2 cell;  ///< The column and row under the deck.
    int side;    ///< It leaves by this side and the opposite one. They count clockwise from east.
    int flight;  ///< In cells.

    bool operator==(const Crossing&) const = default;
};

}  // namespace wend
