#pragma once

#include "opencv_bridge.h"

namespace wend {

/// The convex hull of the piece of ink that spans the most. Empty if none spans a maze's worth.
[[nodiscard]] Contour widest_hull(const cv::Mat& ink);

/// The part of an ink mask that is the maze, without specks, captions and what lies round the page.
/// `whereabouts` is the hull of its longest wall, in fractions.
[[nodiscard]] cv::Mat maze_ink(const cv::Mat& ink, const Ring& whereabouts);

/// The median width of the gaps between `walls` within their hull. Zero if there are none.
[[nodiscard]] float gap_width_of(const cv::Mat& walls);

}  // namespace wend
