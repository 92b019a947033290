#include "wend/walk/pose.h"

#include <algorithm>
#include <cmath>

namespace wend {

glm::mat4 Pose::matrix() const {
    glm::mat4 placed = glm::mat4_cast(orientation);
    placed[3] = {position, 1.0F};
    return placed;
}

float Pose::yaw_degrees() const {
    return std::fmod(glm::degrees(std::atan2(forward().x, -forward().z)) + 360.0F, 360.0F);
}

float Pose::pitch_degrees() const {
    return glm::degrees(std::asin(std::clamp(forward().y, -1.0F, 1.0F)));
}

float Pose::roll_degrees() const {
    const glm::mat3 axes = glm::mat3_cast(orientation);
    return glm::degrees(std::atan2(-axes[0].y, axes[1].y));
}

}  // namespace wend
