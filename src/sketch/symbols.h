#pragma once

#include "wend/sketch/reading.h"

#include "components.h"

namespace wend {

/// Whether two pieces of ink are as alike in size, and as close, as the letters of a word.
[[nodiscard]] bool stands_in_a_row(const Components& pieces, int one, int other);

/// Whether the piece stands in a row with any other.
[[nodiscard]] bool is_in_a_word(const Components& pieces, int label);

/// Removes dots, letters, arrows, smears and round blobs, which lie in a maze and are not walls. A
/// wall that one of them touches stays whole. Returns them, in pixels like the two widths.
std::vector<Mark> remove_symbols(cv::Mat& walls, float stroke, float corridor);

}  // namespace wend
