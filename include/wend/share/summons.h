#pragma once

#include <optional>

#include "wend/world/world.h"

namespace wend {

/// Where everyone is to go.
struct Summons {
    glm::vec3 start{0.0F};
    float yaw_degrees = 0.0F;

    struct Goal {
        glm::vec3 at;
        float reach;
    };
    std::optional<Goal> race_to;
};

/// Calls everyone to the start of `maze`, or of the first maze. Throws a Failure if a race would
/// have no goal.
[[nodiscard]] Summons summons_to(const World& world, std::optional<ObjectId> maze, bool is_race);

}  // namespace wend
