#pragma once

#include <span>

#include "wend/sketch/recipe.h"

#include "opencv_bridge.h"

namespace wend {

/// Masks of the pieces of ink that the artist has kept, and of those that they have dropped.
struct ChosenInk {
    cv::Mat kept;
    cv::Mat dropped;
};

[[nodiscard]] ChosenInk chosen_ink(const cv::Mat& ink, const Reading& reading,
                                   std::span<const InkChoice> choices);

}  // namespace wend
