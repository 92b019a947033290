#include "wearer.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "wend/base/geometry.h"

namespace wend {
namespace {

constexpr float dead_zone = 0.2F;      ///< A worn stick rests this far from its centre.
constexpr float longest_frame = 0.5F;  ///< Seconds. A stall must not end in a leap.

constexpr glm::vec3 right{1.0F, 0.0F, 0.0F};
constexpr glm::vec3 up{0.0F, 1.0F, 0.0F};
constexpr glm::vec3 ahead{0.0F, 0.0F, -1.0F};

}  // namespace

float Pose::yaw_degrees() const {
    const glm::vec3 sight = orientation * ahead;
    return std::fmod(glm::degrees(std::atan2(sight.x, -sight.z)) + 360.0F, 360.0F);
}

float Pose::pitch_degrees() const {
    return glm::degrees(std::asin(std::clamp((orientation * ahead).y, -1.0F, 1.0F)));
}

float Pose::roll_degrees() const {
    return glm::degrees(std::atan2(-(orientation * right).y, (orientation * up).y));
}

bool Wearer::Latch::pushed(float amount) {
    const bool was_held = std::exchange(held_, amount > (held_ ? 0.3F : 0.7F));
    return held_ && !was_held;
}

WalkEvent Wearer::advance(const World& world, const Pose& head, const Sticks& sticks,
                          float seconds) {
    if (!anchor_) {
        anchor(head);
    }
    const Pose placed = in_landscape(head);
    // A step in the room may lead onto a bridge too.
    const glm::vec2 under_head(placed.position.x, placed.position.z);
    body_ = {under_head, placed.yaw_degrees(),
             walk(world, body_, under_head - body_.position).storey};

    // The right stick does one thing at a time: whichever it leans toward more.
    const bool steering = std::abs(sticks.right.x) > std::abs(sticks.right.y);
    if (turn_.pushed(steering ? std::abs(sticks.right.x) : 0.0F)) {
        body_.yaw_degrees += std::copysign(turn_degrees, sticks.right.x);
        anchor(head);
    }

    const glm::vec2 push = sticks.left + glm::vec2(0.0F, steering ? 0.0F : sticks.right.y);
    const glm::vec2 stride = stride_for(push, seconds);
    const bool moving = stride != glm::vec2(0.0F);
    if (moving) {
        body_ = walk(world, body_, stride);
        anchor(head);
    }
    ground_ = feet_of(world, body_).y;

    // A frame has one event, so a hop onto the goal finds it on the next.
    if (moving && movement_ == Movement::teleport) {
        return WalkEvent::teleport;
    }
    const bool was_at_goal = std::exchange(at_goal_, at_goal(world, body_.position));
    return at_goal_ && !was_at_goal ? WalkEvent::goal : WalkEvent::none;
}

void Wearer::anchor(const Pose& head) {
    const float first_floor = knows_floor_ ? 0.0F : head.position.y - eye_height;
    anchor_ = {
        .in_room = {head.position.x, anchor_ ? anchor_->in_room.y : first_floor, head.position.z},
        .on_map = body_.position,
        .degrees = body_.yaw_degrees - head.yaw_degrees()};
}

glm::vec2 Wearer::stride_for(glm::vec2 push, float seconds) {
    const float lean = glm::length(push);
    float metres = 0.0F;
    if (movement_ == Movement::teleport) {
        metres = hop_.pushed(lean) ? hop_metres : 0.0F;
    } else {
        const float effort = std::clamp((lean - dead_zone) / (1.0F - dead_zone), 0.0F, 1.0F);
        metres = effort * walking_speed * std::min(seconds, longest_frame);
    }
    if (metres <= 0.0F) {
        return glm::vec2(0.0F);
    }
    const glm::vec2 forward = body_.forward();
    return (forward * push.y + quarter_turn(forward) * push.x) * (metres / lean);
}

Pose Wearer::in_landscape(const Pose& in_room) const {
    const glm::quat turn = glm::angleAxis(glm::radians(-anchor_->degrees), up);
    const glm::vec3 origin{anchor_->on_map.x, ground_, anchor_->on_map.y};
    return {origin + turn * (in_room.position - anchor_->in_room), turn * in_room.orientation};
}

}  // namespace wend
