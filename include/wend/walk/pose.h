#pragma once

#include <glm/gtc/quaternion.hpp>

namespace wend {

/// With no rotation, a pose faces -Z with +Y up, both in the tracked room and in the landscape.
struct Pose {
    glm::vec3 position{0.0F};
    glm::quat orientation{1.0F, 0.0F, 0.0F, 0.0F};

    [[nodiscard]] glm::vec3 forward() const { return orientation * glm::vec3(0.0F, 0.0F, -1.0F); }
    [[nodiscard]] glm::mat4 matrix() const;

    [[nodiscard]] float yaw_degrees() const;    ///< Clockwise from north, from 0 to 360.
    [[nodiscard]] float pitch_degrees() const;  ///< Up from level.
    [[nodiscard]] float roll_degrees() const;   ///< Toward the right shoulder.
};

}  // namespace wend
