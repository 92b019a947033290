#pragma once

#include "opencv_bridge.h"

// What turns a maze's ink into the walls that were meant. Lengths are in pixels.

namespace wend {

/// Takes away dots, letters and round blobs, which mark places and are no walls. A wall that one
/// leans on stays whole. Returns their centres.
Polyline lift_blots(cv::Mat& walls, float stroke, float corridor);

/// Draws each stroke's end on to the ink that it stops just short of. Returns the gaps that were
/// too wide for that, but narrow for an opening, as the lines that would close them.
std::vector<Polyline> close_breaks(cv::Mat& walls, float stroke, float corridor);

}  // namespace wend
