#pragma once

#include "interaction/hands.h"

namespace wend {

/// An upright sheet above the left wrist, which the right hand points at. It is in the room's
/// metres, and its origin is the middle of its lower edge.
struct WristPanel {
    struct Hit {
        glm::vec2 at;
        float distance;
    };

    /// Turns it to face `head`.
    void place(const Pose& wrist, const Pose& head);

    /// Returns where the hand points on its plane, unless that is behind the hand.
    [[nodiscard]] std::optional<Hit> hit_by(const Pose& hand) const;

    Pose pose;
};

}  // namespace wend
