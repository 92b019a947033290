#pragma once

#include <QByteArray>

#include "wend/project/project.h"

#include "support/gardens.h"

namespace wend {

/// A grid maze in the middle of a valley that has a metre between its samples.
inline Project maze_in_valley(int cells, int samples) {
    Project project{preset(Landform::valley, 1)};
    project.landscape.relief.resolution = samples;
    project.landscape.relief.size = static_cast<float>(samples - 1);
    Maze maze = grid_maze(glm::ivec2(cells));
    maze.placement.centre = project.landscape.bounds().centre();
    return with_added(std::move(project), std::move(maze));
}

/// 4000 × 3000 pixels with a sensor's grain, as a JPEG.
[[nodiscard]] QByteArray phone_photo();

}  // namespace wend
