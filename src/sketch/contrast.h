#pragma once

#include "opencv_bridge.h"

// These functions normalise contrast, so that ink of any strength, in any light, comes out as the
// same grey.

namespace wend {

/// A photograph is processed at the size that makes its strokes this many pixels wide.
inline constexpr float working_stroke = 6.0F;

/// Maps the edge of every stroke to mid grey. The edge is taken at half the stroke's own peak
/// darkness, so that a stroke that fades keeps its width, but never below `faintest`.
[[nodiscard]] GreyPicture with_edges_at_mid_grey(const cv::Mat& darkness, float stroke,
                                                 cv::InputArray faintest);

struct NormalisedInk {
    GreyPicture grey;

    /// Whether the ink is clearly darker than the paper. On a blank page, the strongest lines of
    /// the grain are not.
    bool stands_out = false;
};

/// Extracts the ink that resembles that of the detected `wall`. `other_inks` is as `Inks::others`.
[[nodiscard]] NormalisedInk normalise_contrast(const cv::Mat& colours, const cv::Mat& wall,
                                               float stroke, const cv::Mat& other_inks);

}  // namespace wend
