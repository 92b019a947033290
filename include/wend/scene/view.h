#pragma once

#include <glm/gtc/quaternion.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

namespace wend {

/// The tangents of the angles from the line of sight to a view's four edges. Left and down are
/// negative. A headset's are not symmetric.
struct Frustum {
    float left = -1.0F;
    float right = 1.0F;
    float down = -1.0F;
    float up = 1.0F;
};

/// An eye in the landscape. Unturned, it looks north along -Z with +Y up.
struct View {
    static constexpr float nearest = 0.05F;  ///< Metres. Nothing nearer is drawn.

    glm::vec3 eye{0.0F};
    glm::quat orientation{1.0F, 0.0F, 0.0F, 0.0F};
    Frustum frustum;
    float clearing = 0.0F;  ///< No cloud is drawn within these metres, so none hides an overview.

    /// Returns the unit direction through a point of the picture, from (0, 0) top left to (1, 1).
    [[nodiscard]] glm::vec3 ray(glm::vec2 through) const;
};

/// Returns a symmetric frustum that spans `degrees` across the shorter side of a picture.
[[nodiscard]] Frustum frustum_for(glm::ivec2 picture_size, float degrees);

/// Returns the level view from `eye` to `target`. Looking straight down, north is at the top.
[[nodiscard]] View look_at(glm::vec3 eye, glm::vec3 target, const Frustum& frustum);

}  // namespace wend
