#pragma once

#include "wend/world/world.h"

namespace wend {

/// The ways through one maze, in metres from its centre.
struct Corridors {
    /// A place, and the way back along the corridor from it.
    struct Junction {
        glm::vec2 at;
        glm::vec2 back;
    };

    /// The site's survey must have its centre lines.
    explicit Corridors(const Site& site);

    std::vector<Junction> dead_ends;
    std::vector<Junction> junctions;
    /// The middles of the ways that must stay clear. They run out through the entrances, and stop a
    /// little short of each dead end and of a goal that is in one.
    std::vector<Capsule> ways;
};

}  // namespace wend
