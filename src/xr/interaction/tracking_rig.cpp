#include "interaction/tracking_rig.h"

#include <utility>

#include <glm/gtc/matrix_transform.hpp>

#include "wend/walk/aiming.h"
#include "wend/world/world.h"

namespace wend {
namespace {

/// Eyes that begin lower than this, in metres, are those of someone seated.
constexpr float lowest_standing = 1.35F;

/// Metres that the eyes may rise above where they were measured, before they are measured again.
constexpr float most_stretch = 0.2F;

// These are in the room's metres.
constexpr float model_side = 1.5F;
constexpr float model_ahead = 1.0F;
constexpr float model_below = 0.7F;

glm::quat turn_by(float degrees) {
    return glm::angleAxis(glm::radians(-degrees), glm::vec3(0.0F, 1.0F, 0.0F));
}

/// Returns the point of the landscape that lies on the middle of the table.
glm::vec3 model_centre_of(const World& world) {
    const glm::vec2 centre = world.ground().bounds().centre();
    return {centre.x, world.land->climate.lowest, centre.y};
}

}  // namespace

bool TrackingRig::follow(const World& world, const Pose& head) {
    head_ = head;
    // A floor that was guessed from a headset lying on a desk proves too low once that is put on.
    const bool is_guessed = !knows_floor_ || floor_ != 0.0F;
    const bool has_stood_up =
        knows_floor_ && head.position.y > lowest_standing + most_stretch / 2.0F;
    const bool has_risen =
        is_guessed && (has_stood_up || head.position.y - floor_ > eye_height + most_stretch);
    const float old_floor = floor_;
    if (!std::exchange(is_measured_, true) || !anchor_ || has_risen) {
        floor_ =
            knows_floor_ && head.position.y > lowest_standing ? 0.0F : head.position.y - eye_height;
    }
    const bool has_jumped = anchor_ && !is_at_model() && floor_ != old_floor;
    if (!anchor_) {
        stand(world, body_);
    } else if (has_jumped) {
        anchor_->in_room.y = floor_;
    }
    if (!is_at_model()) {
        const Pose placed = in_landscape(head);
        body_ =
            walk(world, body_, glm::vec2(placed.position.x, placed.position.z) - body_.position);
        body_.yaw_degrees = placed.yaw_degrees();
        anchor_->in_landscape.y = feet_of(world, body_).y;
    }
    return has_jumped;
}

void TrackingRig::turn(float degrees) {
    if (!is_at_model()) {
        const glm::vec3 underfoot(head_.position.x, floor_, head_.position.z);
        anchor_ = {underfoot, in_landscape({underfoot}).position, anchor_->degrees};
        body_.yaw_degrees += degrees;
    }
    anchor_->degrees += degrees;
}

void TrackingRig::glide(const World& world, glm::vec2 right_and_ahead) {
    const glm::vec3 before = feet_of(world, body_);
    body_ = walk(
        world, body_,
        quarter_turn(body_.forward()) * right_and_ahead.x + body_.forward() * right_and_ahead.y);
    anchor_->in_landscape += feet_of(world, body_) - before;
}

void TrackingRig::stand(const World& world, const Body& body) {
    body_ = body;
    anchor_ = {{head_.position.x, floor_, head_.position.z},
               feet_of(world, body),
               body.yaw_degrees - head_.yaw_degrees()};
}

void TrackingRig::raise_model(const World& world) {
    const Bounds map = world.ground().bounds();
    const glm::vec3 table =
        head_.position + turn_by(head_.yaw_degrees()) * glm::vec3(0.0F, -model_below, -model_ahead);
    anchor_ = {table, model_centre_of(world), anchor_->degrees, map.longest_side() / model_side};
}

void TrackingRig::magnify_model(const World& world, float factor) {
    constexpr float least_scale = 20.0F;
    const Bounds map = world.ground().bounds();
    const float whole = map.longest_side() / model_side;
    anchor_->scale = std::min(std::max(scale() / factor, least_scale), whole);
    const float share = scale() / whole;
    anchor_->in_landscape = glm::mix(feet_of(world, body_), model_centre_of(world), share * share);
}

Pose TrackingRig::in_landscape(const Pose& in_room) const {
    const glm::quat turn = turn_by(anchor_->degrees);
    return {anchor_->in_landscape + turn * (in_room.position - anchor_->in_room) * scale(),
            turn * in_room.orientation};
}

glm::mat4 TrackingRig::landscape_from_room() const {
    return glm::scale(in_landscape({}).matrix(), glm::vec3(scale()));
}

float TrackingRig::collision_fade(const World& world) const {
    if (is_at_model()) {
        return 0.0F;
    }
    // An eye is a few centimetres from the middle of the head and sees nothing nearer than five, so
    // the fade starts this many metres from a wall.
    constexpr float clear = 0.2F;
    const glm::vec3 head = in_landscape(head_).position;
    const glm::vec3 over_body(body_.position.x, head.y, body_.position.y);
    const float astray = glm::distance(head, over_body);
    float room = clear;
    for (const float share : {0.25F, 0.5F, 0.75F, 1.0F}) {
        room = room_at(world, glm::mix(over_body, head, share), std::max(room, 0.0F));
    }
    return std::max(glm::smoothstep(clear, 0.09F, room), glm::smoothstep(0.6F, 0.9F, astray));
}

}  // namespace wend
