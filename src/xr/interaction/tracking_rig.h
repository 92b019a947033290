#pragma once

#include "wend/world/body.h"

#include "interaction/hands.h"

namespace wend {

/// Places the tracked room in the landscape and moves it about, either at life size or enlarged so
/// that the landscape looks like a model. The head moves freely within the room, because pushing
/// it, even out of a wall, would be sickening. The body follows the head only as far as a body can
/// walk.
class TrackingRig {
public:
    TrackingRig(const Body& arrival, bool knows_floor)
        : body_(arrival), knows_floor_(knows_floor) {}

    /// Call this first in each frame. `head` is in the room's coordinates. Returns whether the
    /// floor jumped to a new height, which should be hidden by a blink.
    bool follow(const World& world, const Pose& head);

    /// Turns about the head or, while the model is shown, about the model's middle.
    void turn(float degrees);
    void glide(const World& world, glm::vec2 right_and_ahead);

    /// Returns to life size, with the head over `body` and facing as it does.
    void stand(const World& world, const Body& body);

    /// Puts the whole map on a table before the wearer, who still faces the same way.
    void raise_model(const World& world);

    /// Magnifies the model by `factor`, between showing the whole map and a few dozen metres of it.
    /// The larger it gets, the more it is centred on the body.
    void magnify_model(const World& world, float factor);

    /// Call this when the room has new axes. The next frame will go on from where the last one
    /// stood.
    void recentre() { anchor_.reset(); }

    /// Makes the next frame decide afresh whether the wearer sits or stands.
    void measure_again() { is_measured_ = false; }

    [[nodiscard]] const Body& body() const { return body_; }
    [[nodiscard]] bool is_at_model() const { return scale() != 1.0F; }

    /// Returns the metres of landscape to one metre of the room.
    [[nodiscard]] float scale() const { return anchor_ ? anchor_->scale : 1.0F; }

    [[nodiscard]] Pose in_landscape(const Pose& in_room) const;
    [[nodiscard]] glm::mat4 landscape_from_room() const;

    /// Rises from 0 to 1 as the head goes into a wall, or on beyond where the body was stopped.
    [[nodiscard]] float collision_fade(const World& world) const;

private:
    /// A point of the room, where it lies in the landscape, and how the room is turned about it.
    struct Anchor {
        glm::vec3 in_room;
        glm::vec3 in_landscape;
        float degrees;  ///< Where the room's -Z points, clockwise from north.
        float scale = 1.0F;
    };

    Body body_;
    bool knows_floor_;
    Pose head_;
    float floor_ = 0.0F;  ///< The height in the room that the ground is put at.
    bool is_measured_ = false;
    std::optional<Anchor> anchor_;
};

}  // namespace wend
