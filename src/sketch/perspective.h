#pragma once

#include <optional>

#include "wend/base/projection.h"

#include "opencv_bridge.h"

namespace wend {

/// The corners of the page if all four show, or else of the maze if it is four-sided. `blank` is
/// the picture in grey with no ink. `walls` is a mask of the maze. The corners are fractions of
/// their size.
[[nodiscard]] std::optional<Quad> find_corners(const cv::Mat& blank, const cv::Mat& walls);

/// Returns the homography from fractions of a picture to a view from straight above, in which
/// `corners` form an upright rectangle of their true proportions. Its unit is arbitrary.
[[nodiscard]] Projection rectifying_homography(const Quad& corners, glm::vec2 picture_size);

}  // namespace wend
