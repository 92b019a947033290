#pragma once

#include <span>

#include "wend/roads/roadway.h"

namespace wend {

/// Fits a curve along evenly spaced `knots`, from exactly the first to exactly the last. Between
/// knots its curvature and its grade change at a steady rate, so it is clothoids in plan and
/// parabolas in profile. Neither exceeds the greatest value that the knots have.
[[nodiscard]] Roadway clothoid_along(std::span<const glm::dvec3> knots);

/// Returns twice the sine of half the turn from one unit vector to another, positive to the right.
/// Divided by the length of two equal chords, it is the curvature of the circle through their ends.
[[nodiscard]] double bend_between(glm::dvec2 before, glm::dvec2 after);

/// Curvature that ramps from knot to knot spreads a sixth of each turn to either neighbour, which
/// would carry the curve ever farther from the knots. This is the turn to ask for instead.
[[nodiscard]] double sharpened(double before, double turn, double after);

}  // namespace wend
