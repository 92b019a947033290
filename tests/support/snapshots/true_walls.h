#pragma once

#include <optional>

#include "wend/sketch/sketch_layout.h"

// These judge a trace against what is known of a picture that is not a snapshot. A mask covers the
// whole picture and is nonzero for wall, and points are fractions of its width and height.

namespace wend {

using WallMask = Grid<std::uint8_t>;

/// The shortest way within the walls' convex hull, in eight directions, as a share of the diagonal.
/// An end that is in a wall or outside is moved to the nearest floor, if there is any close by.
[[nodiscard]] std::optional<float> route_between(const WallMask& walls, glm::vec2 start,
                                                 glm::vec2 goal);

/// Whether `route` is near enough to the true one to be the same way.
[[nodiscard]] inline bool is_same_route(std::optional<float> route, float truth) {
    return route && *route >= 0.93F * truth && *route <= 1.12F * truth;
}

struct WallFaults {
    int lost = 0;
    int invented = 0;
    bool is_parted = false;  ///< Whether floor that was connected no longer is.

    [[nodiscard]] bool any() const { return lost > 0 || invented > 0 || is_parted; }
};

/// Counts the patches of wall that are in one mask and nowhere near a wall of the other.
[[nodiscard]] WallFaults faults_of(const WallMask& traced, const WallMask& truth);

}  // namespace wend
