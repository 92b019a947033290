#pragma once

#include "wend/sketch/reading.h"

#include "opencv_bridge.h"

namespace wend {

/// In `Inks::others`, a value above this, out of 255, is surely ink.
inline constexpr int vivid_ink = 35;

/// An absorbance image, separated by hue into two grey images.
struct Inks {
    cv::Mat walls;
    cv::Mat others;  ///< Start and goal marks, a drawn solution, blue rulings.
};

/// `wall` masks some ink of the walls' own colour. If the walls have many colours, all ink counts
/// as walls.
[[nodiscard]] Inks separate_inks(const cv::Mat& absorbed, const cv::Mat& wall);

/// Finds the blobs, letters and arrows in `others`, and ignores its long lines. `span` is the size
/// of the maze in pixels.
[[nodiscard]] std::vector<Mark> coloured_marks_in(const cv::Mat& others, float span,
                                                  const cv::Mat& colours);

}  // namespace wend
