#pragma once

#include <vector>

#include <glm/vec2.hpp>

namespace wend {

/// The steps from a lattice point to those within `reach` along each axis, less any that pass
/// over a nearer one: those whose coordinates have a greatest common divisor of 1.
[[nodiscard]] std::vector<glm::ivec2> steps_within(int reach);

/// The steps that a bridge or a tunnel may take: an even sample of the ring from `shortest` to
/// `longest`, with each of two opposites given once.
[[nodiscard]] std::vector<glm::ivec2> spans_between(float shortest, float longest);

/// Returns true for exactly one of a step and its opposite.
[[nodiscard]] inline bool is_forward(glm::ivec2 step) {
    return step.y > 0 || (step.y == 0 && step.x > 0);
}

}  // namespace wend
