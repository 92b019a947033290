#pragma once

#include "extraction.h"

// These are the steps of the extractions that begin with a threshold, and so take ink of any
// breadth. A darkness is a grey image that is 0 on bare floor.

namespace wend {

[[nodiscard]] cv::Mat strongest_channel(const cv::Mat& colours);

/// The level that best parts an image into two classes, by Otsu's method.
[[nodiscard]] int otsu_level(const cv::Mat& darkness);

/// A first, rough look at the walls.
struct RoughWalls {
    cv::Mat wall;           ///< The longest one. It is empty if there is none.
    float thinnest = 0.0F;  ///< The width of the thinner strokes or gaps.
};

[[nodiscard]] RoughWalls rough_walls_in(const cv::Mat& darkness);

/// Enlarges a picture whose lines are too thin to have smooth edges, or reduces one that is
/// needlessly fine.
/// `stroke_share` is their width over its longest side.
[[nodiscard]] cv::Mat at_working_size(const cv::Mat& colours, float stroke_share);

/// Takes as ink all that has `least_share` of the wall's strength. `rough` must have been found in
/// the same darkness, though perhaps at another size.
[[nodiscard]] ExtractedInk thresholded(const Page& page, cv::Mat darkness, const RoughWalls& rough,
                                       float least_share);

}  // namespace wend
