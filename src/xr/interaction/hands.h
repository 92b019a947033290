#pragma once

#include <optional>
#include <utility>

#include "wend/walk/pose.h"

namespace wend {

/// What the controllers ask for, whatever make they are.
struct Hands {
    /// These are in the room's coordinates. Each is empty while its controller sleeps or is out of
    /// sight.
    std::optional<Pose> left;
    std::optional<Pose> right;

    /// From -1 to 1, with x to the right and y forward.
    glm::vec2 left_stick{0.0F};
    glm::vec2 right_stick{0.0F};

    bool trigger = false;
    bool squeeze = false;
    bool menu = false;

    /// Whether the controllers have only two buttons each, which then stand in for all the inputs
    /// above.
    bool is_simple = false;
};

/// Reports one push for as long as an input is held. It has hysteresis, so that a wavering stick
/// does not repeat.
class EdgeTrigger {
public:
    bool pushed(float amount) {
        const bool was_held = std::exchange(held_, amount > (held_ ? 0.3F : 0.7F));
        return held_ && !was_held;
    }
    bool pushed(bool is_down) { return pushed(is_down ? 1.0F : 0.0F); }

    [[nodiscard]] bool is_held() const { return held_; }

private:
    bool held_ = false;
};

}  // namespace wend
