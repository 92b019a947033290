#pragma once

#include <cstdint>

#include "wend/base/picture.h"

namespace wend {

/// The shape of a maze, at any resolution: 1 where there is maze and 0 where there is none. An
/// empty one stands for the whole rectangle.
using Mask = Grid<std::uint8_t>;

/// Returns the dark parts of a picture, cropped to their bounds. Throws a Failure if there are
/// none.
[[nodiscard]] Mask mask_from(const Picture& picture);

/// Resamples `mask` to `size`. The shape is centred, keeps its proportions, and is as large as
/// fits.
[[nodiscard]] Mask fitted(const Mask& mask, glm::ivec2 size);

/// The usual width of a mask's strokes: twice their area over their perimeter.
[[nodiscard]] float stroke_width_of(const Mask& mask);

/// Bridges the gaps between a mask's pieces by short runs of cells, until it is all one.
/// Returns how many pieces there were.
int join_pieces(Mask& mask);

}  // namespace wend
