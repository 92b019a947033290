#pragma once

#include <QByteArray>

#include "wend/project/maze.h"

namespace wend {

/// The measures of a solid for 3D printing, in millimetres.
struct SolidSettings {
    float size = 150.0F;  ///< Along the longer side of the base.
    float base = 2.0F;
};

[[nodiscard]] Settings settings_of(SolidSettings& solid);

/// Returns the maze on a base as one closed surface, in binary STL, with Z up. The walls have their
/// heights to scale, and flat faces.
[[nodiscard]] QByteArray maze_stl(const Maze& maze, const SolidSettings& solid);

}  // namespace wend
