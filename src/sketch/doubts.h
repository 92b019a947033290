#pragma once

#include "wend/sketch/sketch_layout.h"

#include "maze_score.h"

namespace wend {

/// The places where one of `rivals` shuts a way that `walls` leave open, or the other way round.
/// The masks cover the whole picture, and the places are fractions of it. `corridor` is in pixels
/// of `walls`.
[[nodiscard]] Polyline disputed_places(const cv::Mat& walls, const std::vector<cv::Mat>& rivals,
                                       float corridor);

/// The places that the artist should compare with the picture, as fractions of it. There are none
/// if the plan is a convincing maze.
[[nodiscard]] std::vector<Doubt> doubts_about(const FloorPlan& plan, const MazeMeasures& measures,
                                              const Reading& reading);

}  // namespace wend
