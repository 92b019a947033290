#pragma once

#include <QImage>

#include "wend/project/maze.h"

namespace wend {

struct TextureMapSettings {
    /// With 0 the scale is 20, or less where that would make more than 8192 pixels a side.
    float pixels_per_metre = 0.0F;
};

[[nodiscard]] Settings settings_of(TextureMapSettings& settings);

/// Black walls on white roads, over exactly the maze's bounds, unrotated. A grid too large for any
/// scale that shows its walls comes as its `block_map`, unless a scale was asked for.
[[nodiscard]] QImage texture_map(const Maze& maze, const TextureMapSettings& settings = {});

/// Draws a grid's walls with one pixel for each block.
[[nodiscard]] QImage block_map(const GridLayout& layout);

/// A drawing's walls as they were found, in its picture's own frame.
[[nodiscard]] QImage trace_map(const SketchDesign& sketch);

}  // namespace wend
