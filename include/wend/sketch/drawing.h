#pragma once

#include <optional>

#include "wend/base/picture.h"
#include "wend/base/projection.h"

namespace wend {

/// A picture of a maze, with all that can be learnt of it before any setting applies. Positions are
/// fractions of its width and height.
struct Drawing {
    /// A spot in another colour than the walls.
    struct Spot {
        glm::vec2 at;
        float redness;  ///< From -1 to 1. Of two spots, the redder is the goal.

        bool operator==(const Spot&) const = default;
    };

    Picture picture;

    /// Whether it was made in a program and not photographed, so that every pixel is deliberate.
    bool exact = false;

    /// The walls' ink alone, dark on white whatever its colour and the light, with the edge of each
    /// stroke at mid grey. It has the picture's frame, at a size that suits the strokes.
    GreyPicture grey;

    /// The maze's convex hull. Empty if the page is blank.
    Ring outline;

    /// These are the usual widths, in pixels of `grey`. They set the scale, which therefore does
    /// not change with the threshold.
    float stroke = 0.0F;
    float corridor = 0.0F;

    std::vector<Spot> spots;

    /// These are the corners of something that is really a rectangle: the page, or else the maze's
    /// frame.
    std::optional<Quad> corners;

    bool operator==(const Drawing&) const = default;
};

/// `picture` must be opaque. A photograph is reduced to at most 2048 pixels a side, which keeps
/// projects small; an exact picture is left as it is.
[[nodiscard]] Drawing drawing_from(Picture picture);

}  // namespace wend
