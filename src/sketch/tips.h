#pragma once

#include "opencv_bridge.h"

namespace wend {

/// The free end of a stroke.
struct Tip {
    glm::vec2 at;
    glm::vec2 onward;  ///< A unit vector.
};

/// Where an outline turns right round within a stroke's width or so.
[[nodiscard]] std::vector<Tip> tips_of(const cv::Mat& walls, float stroke);

}  // namespace wend
