#pragma once

#include "wend/sketch/reading.h"

#include "opencv_bridge.h"

namespace wend {

/// The usual widths of some ink and of the gaps in it, in pixels.
struct InkWidths {
    float stroke = 0.0F;
    float gap = 0.0F;  ///< It is 0 if there are none.
};

/// Measures the widths in a mask. Blots, thick borders and pinholes do not change the result.
[[nodiscard]] InkWidths widths_of(const cv::Mat& ink);

/// Keeps the part of an ink mask that is the maze, and drops specks, captions and what lies round
/// the page. `reading` needs only its extraction, its widths and how ink is gathered.
[[nodiscard]] cv::Mat maze_ink(const cv::Mat& ink, const Reading& reading);

}  // namespace wend
