#pragma once

#include "opencv_bridge.h"

// These functions repair a maze's ink into the walls that the artist meant. Lengths are in pixels.

namespace wend {

/// Removes dots, letters and round blobs, which mark places and are not walls. A wall that one of
/// them touches stays whole. Returns their centres.
Polyline remove_blobs(cv::Mat& walls, float stroke, float corridor);

/// Extends each stroke's end to the ink that it stops just short of. Returns the gaps that are too
/// wide for that but too narrow for an opening, each as the line that would close it.
std::vector<Polyline> close_breaks(cv::Mat& walls, float stroke, float corridor);

}  // namespace wend
