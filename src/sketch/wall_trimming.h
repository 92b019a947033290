#pragma once

#include "enclosure.h"

namespace wend {

/// Cuts off whatever touches the outer wall and stands out from it. `stroke` and `corridor` are the
/// usual widths, in pixels.
void trim_outer_wall(cv::Mat& walls, const Enclosure& enclosure, float stroke, float corridor);

}  // namespace wend
