#include "interaction/wrist_panel.h"

#include "wend/scene/view.h"

namespace wend {

void WristPanel::place(const Pose& wrist, const Pose& head) {
    const glm::vec3 foot = wrist.position + glm::vec3(0.0F, 0.06F, 0.0F);
    // It is turned partly toward the other hand, which has to point at it.
    pose = {foot,
            glm::angleAxis(0.35F, glm::vec3(0.0F, 1.0F, 0.0F)) *
                look_at({head.position.x, foot.y + 0.1F, head.position.z}, foot, {}).orientation};
}

std::optional<WristPanel::Hit> WristPanel::hit_by(const Pose& hand) const {
    const glm::vec3 from = glm::inverse(pose.orientation) * (hand.position - pose.position);
    const glm::vec3 direction = glm::inverse(pose.orientation) * hand.forward();
    const float distance = -from.z / direction.z;
    return distance > 0.0F && std::isfinite(distance)
               ? std::optional(Hit{from + distance * direction, distance})
               : std::nullopt;
}

}  // namespace wend
