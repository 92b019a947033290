#pragma once

#include "opencv_bridge.h"

namespace wend {

/// Returns the largest convex hull of any one piece of ink. It is empty if no piece is large enough
/// to be a maze.
[[nodiscard]] Contour widest_hull(const cv::Mat& ink);

/// Keeps the part of an ink mask that is the maze, and drops specks, captions and what lies round
/// the page. `wall_hull` is the hull of its longest wall, in fractions of the picture.
[[nodiscard]] cv::Mat maze_ink(const cv::Mat& ink, const Ring& wall_hull);

/// The median width of the gaps between `walls` within their hull. Zero if there are none.
[[nodiscard]] float gap_width_of(const cv::Mat& walls);

}  // namespace wend
