#pragma once

#include <QPainter>

#include "wend/share/host.h"

namespace wend {

/// Those who have left keep their trails.
void paint_guests(QPainter& painter, const QTransform& from_map, const std::vector<Guest>& guests,
                  bool with_trails);

/// Shows the time that was spent inside a maze and off its solution, from yellow to red.
void paint_heat(QPainter& painter, const QTransform& from_map, const QRect& viewport,
                const HeatMap& heat, const World& world);

}  // namespace wend
