#pragma once

#include <glm/vec4.hpp>

#include "search/router.h"

namespace wend {

/// The control points of a road whose alignment is being optimised. They are kept evenly spaced on
/// the map as they move, and each records where on the route it began.
class Knots {
public:
    /// Makes at least four knots, about `pitch` metres apart. Where the route needs a bridge or a
    /// tunnel, so do the knots for `overrun` metres either way.
    Knots(const Route& route, double pitch, double overrun);

    [[nodiscard]] std::size_t size() const { return knots_.size(); }
    [[nodiscard]] double pitch() const { return pitch_; }
    [[nodiscard]] std::vector<glm::dvec3> points() const;

    [[nodiscard]] glm::vec2 point(std::size_t i) const { return {knots_[i].x, knots_[i].z}; }
    [[nodiscard]] double height(std::size_t i) const { return knots_[i].y; }
    [[nodiscard]] glm::vec2 right(std::size_t i) const { return frames_[i].right; }
    [[nodiscard]] double curvature(std::size_t i) const { return frames_[i].curvature; }
    [[nodiscard]] glm::vec2 origin(std::size_t i) const { return frames_[i].origin; }
    [[nodiscard]] Needs needs(std::size_t i) const { return frames_[i].needs; }

    /// Returns a point on a smooth curve through the knots. Knot i is at `place` i.
    [[nodiscard]] glm::dvec4 between(double place) const;

    /// The knot that began nearest to `point`.
    [[nodiscard]] std::size_t nearest_to(glm::vec2 point) const;

    /// Moves each knot to the right by its shift's x, and upward by its y.
    void move(std::span<const glm::dvec2> shifts);

private:
    struct Frame {
        glm::vec2 right;
        double curvature;
        glm::vec2 origin;
        Needs needs;
    };

    [[nodiscard]] glm::dvec4 on_route(double distance) const;
    void even_out();

    const Route& route_;
    double overrun_;
    double pitch_ = 0.0;
    std::vector<double> distances_;  ///< The distance along the route to each corner.

    /// Each holds a position, and in w how far along the route it began.
    std::vector<glm::dvec4> knots_;

    std::vector<Frame> frames_;
};

}  // namespace wend
