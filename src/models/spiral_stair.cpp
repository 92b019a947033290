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

SpiralStair::Footing SpiralStair::step(Footing from, glm::vec2 next, float radius) const {
    const bool was_on_deck = glm::length(from.at) > shaft;
    const float end = turns + landing - radius / 6.0F;
    const float wanted = turns_up_at(next, std::min(from.height / rise, turns));
    const float up = was_on_deck ? wanted : std::min(wanted, end);
    const bool is_on_landing = up >= turns && up <= end;

    const float least = was_on_deck && !is_on_landing ? shaft : newel;
    const float most = was_on_deck || is_on_landing ? deck : shaft;
    return {std::clamp(glm::length(next), least + radius, most - radius) * direction_at(foot + up),
            was_on_deck ? top() : rise * std::clamp(up, 0.0F, turns)};
}

bool SpiralStair::begins_at(glm::vec2 point) {
    const float up = turns_up_at(point, 0.0F);
    return glm::length(point) < shaft && up > 0.0F && up < 0.12F;
}

}  // namespace wend
