#pragma once

#include <optional>
#include <utility>

#include <glm/gtc/quaternion.hpp>

namespace wend {

/// With no rotation, a pose faces -Z with +Y up, both in the tracked room and in the landscape.
struct Pose {
    glm::vec3 position{0.0F};
    glm::quat orientation{1.0F, 0.0F, 0.0F, 0.0F};

    [[nodiscard]] glm::vec3 forward() const { return orientation * glm::vec3(0.0F, 0.0F, -1.0F); }
    [[nodiscard]] glm::mat4 matrix() const;

    [[nodiscard]] float yaw_degrees() const;    ///< Clockwise from north, from 0 to 360.
    [[nodiscard]] float pitch_degrees() const;  ///< Up from level.
    [[nodiscard]] float roll_degrees() const;   ///< Toward the right shoulder.
};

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
