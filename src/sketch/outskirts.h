#pragma once

#include "opencv_bridge.h"

// These functions settle which of the ink round a maze belongs to it, by what it does for the maze
// and not by its looks. `stroke` and `corridor` are the usual widths, in pixels.

namespace wend {

/// If `walls` lie open, adds the long pieces of `ink` that close them in, however far off they are.
void add_outer_walls(cv::Mat& walls, const cv::Mat& ink, float stroke, float corridor);

/// Removes the outlying pieces that neither flank a corridor nor close the maze in, such as a
/// shadow, a frame, a word or an arrow.
void drop_outlying_pieces(cv::Mat& walls, float stroke, float corridor);

/// Removes the small pieces that stand in a row with letters of `ink` that were left out, such as
/// the first of a word that begins in an entrance.
void drop_rest_of_words(cv::Mat& walls, const cv::Mat& ink, float stroke, float corridor);

}  // namespace wend
