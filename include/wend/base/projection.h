#pragma once

#include <array>

#include <glm/mat3x3.hpp>

#include "wend/base/geometry.h"

namespace wend {

/// The corners run clockwise from the top left.
using Quad = std::array<glm::vec2, 4>;

inline constexpr Quad unit_square{{{0.0F, 0.0F}, {1.0F, 0.0F}, {1.0F, 1.0F}, {0.0F, 1.0F}}};

/// Whether it turns clockwise at every corner, as a rectangle does from whatever angle it is seen.
[[nodiscard]] bool is_convex(const Quad& quad);

/// A homography: a map from one plane to another that keeps lines straight, as a camera's view of a
/// page does.
struct Projection {
    glm::mat3 matrix{1.0F};

    /// Takes `unit_square` to a convex `quad`.
    [[nodiscard]] static Projection onto(const Quad& quad);
    [[nodiscard]] static Projection scaling(glm::vec2 factors,
                                            glm::vec2 then_moving = {0.0F, 0.0F});

    /// A point at or beyond the horizon lands far away, on the side where it was heading.
    [[nodiscard]] glm::vec2 operator()(glm::vec2 point) const;
    [[nodiscard]] Polyline operator()(Polyline line) const;
    [[nodiscard]] Outlines operator()(Outlines outlines) const;

    [[nodiscard]] Projection inverse() const;
    [[nodiscard]] Projection then(const Projection& next) const { return {next.matrix * matrix}; }

    bool operator==(const Projection&) const = default;
};

}  // namespace wend
