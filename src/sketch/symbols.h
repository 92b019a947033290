#pragma once

#include "wend/sketch/reading.h"

#include "opencv_bridge.h"

namespace wend {

/// Removes dots, letters, arrows, smears and round blobs, which lie in a maze and are not walls. A
/// wall that one of them touches stays whole. Returns them, in pixels like the two widths.
std::vector<Mark> remove_symbols(cv::Mat& walls, float stroke, float corridor);

}  // namespace wend
