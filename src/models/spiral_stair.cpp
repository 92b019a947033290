#include "wend/models/spiral_stair.h"

#include <algorithm>
#include <cmath>

namespace wend {
namespace {

/// Returns the turns from the foot to `point`, on the flight that is nearest to `about` turns up.
float turns_up_at(glm::vec2 point, float about) {
    const float part = turns_of(point) - SpiralStair::foot;
    return part + std::round(about - part);
}

}  // namespace

std::optional<SpiralStair::Footing> SpiralStair::step(Footing from, glm::vec2 next,
                                                      float radius) const {
    const float out = glm::length(next);
    if (out == 0.0F) {
        return std::nullopt;
    }
    const float up = turns_up_at(next, std::min(from.height / rise, turns));
    const bool was_on_deck = glm::length(from.at) > shaft;
    const bool is_on_landing = up >= turns && up <= turns + landing - radius / 6.0F;

    float least = newel + radius;
    float most = is_on_landing || was_on_deck ? deck - radius : shaft - radius;
    if (was_on_deck && !is_on_landing) {
        least = shaft + radius;
    } else if (up > turns && !is_on_landing) {
        return std::nullopt;
    }
    return Footing{next * (std::clamp(out, least, most) / out),
                   was_on_deck ? top() : rise * std::clamp(up, 0.0F, turns)};
}

bool SpiralStair::begins_at(glm::vec2 point) {
    const float up = turns_up_at(point, 0.0F);
    return glm::length(point) < shaft && up > 0.0F && up < 0.12F;
}

}  // namespace wend
