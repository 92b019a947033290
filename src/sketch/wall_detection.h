#pragma once

#include "opencv_bridge.h"

namespace wend {

/// The one connected line of a picture that is most like a maze's wall.
struct WallDetection {
    /// It is 0 if no line is like a wall. Scores are comparable between pictures of one size.
    double score = 0.0;

    cv::Mat wall;         ///< A mask of the picture's size.
    float stroke = 0.0F;  ///< Its usual width, in pixels.
};

/// Looks for dark ink at every strength and at several scales. A maze's wall is a long, strong line
/// that winds about inside its own outline, on clean paper, with hardly a loop. Squared paper is
/// all loops, a page's edge does not wind, letters are short, and clutter runs off the picture.
[[nodiscard]] WallDetection find_wall(const cv::Mat& colours);

/// A bold drawn solution can score higher than faint walls. So if `line` never branches, and runs
/// through another line that does, this returns that other line. Otherwise it returns `line`.
[[nodiscard]] WallDetection past_solution(const cv::Mat& colours, WallDetection line);

}  // namespace wend
