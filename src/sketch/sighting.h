#pragma once

#include "opencv_bridge.h"

namespace wend {

/// The one connected line of a picture that is most like a maze's wall.
struct WallSighting {
    double likeness = 0.0;  ///< 0 if nothing is. It compares between pictures of one size.
    cv::Mat wall;           ///< A mask of the picture's size.
    float stroke = 0.0F;    ///< Its usual width, in pixels.
};

/// Looks for dark ink at every strength and at several scales. A maze's wall is a long, strong line
/// that winds about inside its own outline, on clean paper, with hardly a loop. Squared paper is
/// all loops, a page's edge does not wind, letters are short, and clutter runs off the picture.
[[nodiscard]] WallSighting find_wall(const cv::Mat& colours);

/// A bold solution can outdo faint walls. So if `line` never branches, and runs through another
/// line that does, gives that other; and otherwise `line`.
[[nodiscard]] WallSighting past_solution(const cv::Mat& colours, WallSighting line);

}  // namespace wend
