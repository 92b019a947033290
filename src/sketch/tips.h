#pragma once

#include "opencv_bridge.h"

namespace wend {

/// The free end of a stroke.
struct Tip {
    glm::vec2 at;
    glm::vec2 onward;  ///< A unit vector.
};

/// Finds the places where an outline turns right round within about a stroke's width.
[[nodiscard]] std::vector<Tip> tips_of(const cv::Mat& walls, float stroke);

}  // namespace wend
