#pragma once

#include <glm/mat3x3.hpp>
#include <glm/mat4x4.hpp>

#include "wend/scene/scene.h"
#include "wend/scene/view.h"

namespace wend {

/// Takes a point, less the eye's position, to Vulkan's clip space. Depth is reversed: 1 at the near
/// plane and 0 at infinity, which with a float buffer is as precise at 20 km as at arm's length.
[[nodiscard]] glm::mat4 clip_from_sight(const View& view);

/// The box around a part, turned with it.
struct PartBox {
    explicit PartBox(const Part& part);
    PartBox(glm::vec3 low, glm::vec3 high)
        : axes(1.0F), centre((low + high) / 2.0F), half_size((high - low) / 2.0F) {}

    /// Returns how far the box extends from its centre along `direction`, times the length of that.
    [[nodiscard]] float reach(glm::vec3 direction) const;

    /// Returns zero inside the box.
    [[nodiscard]] float distance_to(glm::vec3 point) const;

    /// Returns false only if none of the box is in view.
    [[nodiscard]] bool may_be_seen(const View& view) const;

    glm::mat3 axes;
    glm::vec3 centre;
    glm::vec3 half_size;
};

}  // namespace wend
