#pragma once

#include "wend/sketch/drawing.h"

#include "opencv_bridge.h"

namespace wend {

/// Of 255. In `Inks::others`, more than this is surely ink.
inline constexpr int vivid_ink = 35;

/// An absorbance, parted by hue into two greys.
struct Inks {
    cv::Mat walls;
    cv::Mat others;  ///< Start and goal marks, a drawn solution, blue rulings.
};

/// `wall` is a mask over ink of the walls' own colour. Walls of many colours leave no others.
[[nodiscard]] Inks part_inks(const cv::Mat& absorbed, const cv::Mat& wall);

/// The blobs and letters in `others`, and not its long lines. `span` is the size of the maze.
[[nodiscard]] std::vector<Drawing::Spot> spots_in(const cv::Mat& others, float span,
                                                  const Picture& picture);

}  // namespace wend
