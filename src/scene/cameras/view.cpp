#include "wend/scene/view.h"

#include <algorithm>
#include <cmath>

namespace wend {

glm::vec3 View::ray(glm::vec2 through) const {
    return glm::normalize(orientation * glm::vec3(glm::mix(frustum.left, frustum.right, through.x),
                                                  glm::mix(frustum.up, frustum.down, through.y),
                                                  -1.0F));
}

Frustum frustum_for(glm::ivec2 picture_size, float degrees) {
    const auto shorter = static_cast<float>(std::min(picture_size.x, picture_size.y));
    const glm::vec2 half =
        glm::vec2(picture_size) / shorter * std::tan(glm::radians(degrees) / 2.0F);
    return {.left = -half.x, .right = half.x, .down = -half.y, .up = half.y};
}

View look_at(glm::vec3 eye, glm::vec3 target, const Frustum& frustum) {
    const glm::vec3 sight = glm::normalize(target - eye);
    const bool is_vertical = std::abs(sight.x) + std::abs(sight.z) < 1e-5F;
    const glm::vec3 up = is_vertical ? glm::vec3(0.0F, 0.0F, sight.y) : glm::vec3(0.0F, 1.0F, 0.0F);
    // GLM's result is no rotation if `up` is within a fifth of a degree of the line of sight.
    const glm::vec3 right = glm::normalize(glm::cross(sight, up));
    return {eye, glm::quatLookAt(sight, glm::cross(right, sight)), frustum};
}

}  // namespace wend
