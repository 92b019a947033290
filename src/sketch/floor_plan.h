#pragma once

#include <span>

#include "wend/sketch/recipe.h"

#include "enclosure.h"

namespace wend {

/// A maze in pixels, cut out of a reading's grey picture with a margin.
struct FloorPlan {
    cv::Mat walls;  ///< It is empty if the ink holds no maze.
    Enclosure enclosure;
    Projection to_picture;  ///< It maps the pixels' corners to fractions of the picture.

    /// What was left out of the walls, in and round the maze.
    std::vector<Mark> marks;

    std::vector<Polyline> doubtful_gaps;  ///< As `Trace::doubtful_gaps`.

    [[nodiscard]] cv::Mat floor() const { return enclosure.ground & ~walls; }
};

/// Whether the reading's pixels are themselves the design, so that nothing is mended or smoothed.
[[nodiscard]] bool is_blocky(const Reading& reading);

/// Makes walls of `maze`, which is the part of `ink` in and beside the maze. Both are masks of the
/// size of the reading's grey picture.
[[nodiscard]] FloorPlan floor_plan_of(const cv::Mat& maze, const cv::Mat& ink,
                                      const Reading& reading,
                                      std::span<const InkChoice> choices = {});

/// Makes a coarse plan whose walls are `maze`, with no tidying. That is enough to compare readings.
[[nodiscard]] FloorPlan rough_plan_of(const cv::Mat& maze, const Reading& reading);

/// Exchanges the walls and the floor of a rough plan.
[[nodiscard]] FloorPlan swapped(const FloorPlan& plan);

/// Masks the plan's walls in a picture of `size`.
[[nodiscard]] cv::Mat walls_on_page(const FloorPlan& plan, cv::Size size);

}  // namespace wend
