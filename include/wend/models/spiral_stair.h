#pragma once

#include "wend/base/geometry.h"

namespace wend {

/// A stair that winds clockwise round the origin, from a landing on the ground that faces north to
/// a landing at the top. That one opens onto a deck which rings the shaft. Lengths are in metres.
struct SpiralStair {
    static constexpr float newel = 0.16F;  ///< These three are radii.
    static constexpr float shaft = 1.5F;
    static constexpr float deck = 2.7F;
    static constexpr float rise = 3.0F;      ///< In one turn.
    static constexpr float landing = 0.25F;  ///< Turns.
    static constexpr float foot = 0.875F;    ///< Turns clockwise from east to the first step.

    struct Footing {
        glm::vec2 at;
        float height;  ///< It is 0 once the stair has been left.
    };

    float turns = 1.0F;

    [[nodiscard]] float top() const { return rise * turns; }

    /// Returns where a short step to `next` takes a body of `radius`, which slides along the rails.
    [[nodiscard]] Footing step(Footing from, glm::vec2 next, float radius) const;

    /// Whether a body on the ground at `point` is on the first steps.
    [[nodiscard]] static bool begins_at(glm::vec2 point);
};

}  // namespace wend
