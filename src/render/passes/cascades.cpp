#include "passes/cascades.h"

#include <algorithm>
#include <cmath>

#include <glm/gtc/matrix_transform.hpp>

namespace wend {
namespace {

constexpr float least_half_side = 8.0F;  ///< Metres: a few corridors, at a centimetre a texel.
constexpr float growth = 4.0F;           ///< Each cascade is this many times as wide as the last.
constexpr float steps_a_side = 8.0F;     ///< It divides every shadow map into whole texels.

/// Rounds up to the next power of the square root of two.
float rounded_up(float length) {
    return std::exp2(std::ceil(2.0F * std::log2(length)) / 2.0F);
}

}  // namespace

bool Cascade::may_be_shaded_by(const PartBox& box) const {
    const glm::mat3 axes = glm::transpose(sun_from_world);
    const glm::vec3 offset = sun_from_world * box.centre - centre;
    const glm::vec3 limit =
        glm::vec3(box.reach(axes[0]), box.reach(axes[1]), box.reach(axes[2])) + half_side;
    return std::abs(offset.x) <= limit.x && std::abs(offset.y) <= limit.y && offset.z >= -limit.z;
}

Cascade fit_top_down_depth(glm::vec3 point, float range) {
    const glm::mat3 from_above{{1.0F, 0.0F, 0.0F}, {0.0F, 0.0F, 1.0F}, {0.0F, -1.0F, 0.0F}};
    const float half_side = rounded_up(1.15F * range);
    const float step = 2.0F * half_side / steps_a_side;
    return {from_above, glm::round(from_above * point / step) * step, half_side};
}

Cascades fit_cascades(const View& view, float nearest, glm::vec3 to_sun) {
    const glm::mat3 sun_from_world =
        glm::mat3_cast(glm::conjugate(look_at(to_sun, glm::vec3(0.0F), {}).orientation));
    const glm::vec3 ahead = view.ray({0.5F, 0.5F});

    Cascades cascades;
    float half_side = rounded_up(std::max(least_half_side, 0.6F * nearest));
    for (Cascade& cascade : cascades) {
        const glm::vec3 centre = view.eye + ahead * (nearest + 0.5F * half_side);
        const float step = 2.0F * half_side / steps_a_side;
        cascade = {sun_from_world, glm::round(sun_from_world * centre / step) * step, half_side};
        half_side *= growth;
    }
    return cascades;
}

}  // namespace wend
