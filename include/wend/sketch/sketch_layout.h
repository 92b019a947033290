#pragma once

#include "wend/footprint/footprint.h"
#include "wend/footprint/walls.h"
#include "wend/maze/stroke.h"
#include "wend/sketch/stages.h"

namespace wend {

/// The walls of a drawing as they were found, in pitches: a pitch is the drawing's usual distance
/// from the middle of one stroke to the middle of the next.
struct Trace {
    Outlines walls;
    Outlines ground;
    Projection from_picture;    ///< It maps fractions of the picture's width and height to pitches.
    float stroke_width = 0.0F;  ///< The width of the usual stroke.

    /// These are set only if the drawing marks them.
    std::optional<glm::vec2> start;
    std::optional<glm::vec2> goal;

    /// Gaps left open that are too narrow for an opening and too wide for a slip of the pen, each
    /// as the two ends of the wall that would close it.
    std::vector<Polyline> doubtful_gaps;

    bool operator==(const Trace&) const = default;
};

struct SketchLayout {
    Shared<Trace> trace;
    std::vector<Stroke> strokes;

    bool operator==(const SketchLayout&) const = default;
};

/// Finds the maze among the ink. Throws a Failure if the page is blank, or holds no maze.
[[nodiscard]] Trace trace(const SketchRecipe& recipe);

/// Returns the metres to a pitch that make the usual corridor as wide as `walls` asks. Strokes that
/// are thinner than a wall should be are thickened, and thicker ones keep their width.
[[nodiscard]] float pitch_of(const SketchLayout& layout, const WallSettings& walls);

[[nodiscard]] Bounds bounds_of(const SketchLayout& layout, const WallSettings& walls);
[[nodiscard]] Footprint footprint_of(const SketchLayout& layout, const WallSettings& walls);

}  // namespace wend
