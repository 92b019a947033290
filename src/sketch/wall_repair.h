#pragma once

#include "enclosure.h"

namespace wend {

/// Carries each stroke on where `grey` shows that it only faded, if a way round remains. Lengths
/// are in pixels.
void restore_faint_walls(cv::Mat& walls, const Enclosure& enclosure, const cv::Mat& grey,
                         float stroke, float corridor);

/// Extends each stroke's end to the ink that it stops just short of, unless the gap is the only way
/// into a part of `ground`. Returns the gaps that are too wide for a slip of the pen but too narrow
/// for an opening, each as the line that would close it. Lengths are in pixels.
std::vector<Polyline> close_breaks(cv::Mat& walls, const cv::Mat& ground, float stroke,
                                   float corridor);

}  // namespace wend
