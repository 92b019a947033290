#include "wend/world/ruin.h"

#include <algorithm>

#include <glm/common.hpp>

#include "wend/terrain/noise.h"

namespace wend {

float damage_at(const WallSettings& walls, glm::vec2 point, glm::vec2 outward) {
    if (walls.ruin == 0.0F) {
        return 0.0F;
    }
    // Both faces read the noise at the middle of the wall, and so are broken alike.
    const glm::vec2 middle = point - std::min(walls.thickness / 2.0F, 0.5F) * outward;
    const float weakness = fractal_noise(middle / 5.3F, {51, 3, 0.55F});
    const float crumbling = 0.82F + 0.35F * fractal_noise(middle / 1.4F, {58, 1});
    return std::min(crumbling, 1.0F) * glm::smoothstep(0.0F, 0.6F, weakness + walls.ruin - 0.32F) *
           std::min(4.0F * walls.ruin, 1.0F);
}

}  // namespace wend
