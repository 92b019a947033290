#pragma once

#include <QPainter>

#include "wend/project/groups.h"
#include "wend/scene/relief_map.h"

namespace wend {

/// Writes the names of the mazes and the pins, and then the heights of the contours. Words that
/// would cover a maze, a pin, a road or other words are left out.
void paint_lettering(QPainter& painter, const QTransform& from_map, const QRect& viewport,
                     const Project& project, const ObjectIds& selected, const Land& land,
                     std::span<const ContourLabel> contours);

}  // namespace wend
