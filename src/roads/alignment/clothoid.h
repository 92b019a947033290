#pragma once

#include <span>

#include "wend/roads/roadway.h"

namespace wend {

/// The curve along evenly spaced `knots`, from exactly the first to exactly the last. Between
/// knots its curvature changes at a steady rate, which makes each piece a clothoid, and so does its
/// grade, which makes its profile parabolas. Neither passes the most that the knots have.
[[nodiscard]] Roadway clothoid_along(std::span<const glm::dvec3> knots);

/// Twice the sine of half the turn from one unit vector to another, positive to the right. Over
/// the length of equal chords it is the curvature of the circle through their ends.
[[nodiscard]] double bend_between(glm::dvec2 before, glm::dvec2 after);

/// Curvature that ramps from knot to knot spreads a sixth of each turn to either neighbour, which
/// would carry the curve ever farther from the knots. This is the turn to ask for instead.
[[nodiscard]] double sharpened(double before, double turn, double after);

}  // namespace wend
