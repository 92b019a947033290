#pragma once

#include <cmath>

#include <glm/glm.hpp>

namespace wend {

/// Rounds the places and the angles that a drag gives.
struct Snapping {
    static constexpr float degrees = 15.0F;

    bool is_on = false;
    float metres = 1.0F;

    /// While snapping is off, it still rounds to `steps_a_metre` places in a metre.
    [[nodiscard]] glm::vec2 place(glm::vec2 point, float steps_a_metre = 10.0F) const {
        return is_on ? glm::round(point / metres) * metres
                     : glm::round(point * steps_a_metre) / steps_a_metre;
    }
    [[nodiscard]] float angle(float turned) const {
        return is_on ? std::round(turned / degrees) * degrees : std::round(turned);
    }
};

}  // namespace wend
