#pragma once

#include "opencv_bridge.h"

namespace wend {

/// Estimates the page without its ink, by a morphological closing that covers each mark narrower
/// than `window` pixels with the paper beside it. Shadows, glare and colour casts are broader, and
/// stay.
[[nodiscard]] cv::Mat estimate_background(const cv::Mat& colours, float window);

/// Does the same with a window that is `share` of the picture wide, for when the strokes' width is
/// not known.
[[nodiscard]] cv::Mat coarse_background(const cv::Mat& colours, float share = 0.1F);

/// The share of the light that ink takes away, in each channel, out of 255. Unlike the picture,
/// it is the same in sun and in shade.
[[nodiscard]] cv::Mat absorbance(const cv::Mat& colours, const cv::Mat& blank);

/// Masks the patches within `hull` that are nearly black. A background that is estimated with a
/// small window takes those for shade, but they are solid walls.
[[nodiscard]] cv::Mat solid_ink(const cv::Mat& colours, const cv::Mat& broad_background,
                                const Ring& hull, float stroke);

/// The mean of the channels.
[[nodiscard]] cv::Mat grey_of(const cv::Mat& colours);

/// Replaces `ink` with the mean of the paper on either side. `estimate_background` alone takes the
/// darker side, which along a shadow's edge makes a stroke seem faint and of another colour.
[[nodiscard]] cv::Mat inpainted(const cv::Mat& colours, const cv::Mat& ink, float stroke);

}  // namespace wend
