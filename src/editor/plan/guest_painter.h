#pragma once

#include <QPainter>

#include "wend/share/host.h"

namespace wend {

/// Draws the visitors and their trails. The trails of those who have left stay, but fainter.
void paint_guests(QPainter& painter, const QTransform& from_map, const std::vector<Guest>& guests);

/// Shows the time that was spent inside a maze and off its solution, from amber to dark red.
void paint_heat(QPainter& painter, const QTransform& from_map, const QRect& viewport,
                const HeatMap& heat, const World& world);

}  // namespace wend
