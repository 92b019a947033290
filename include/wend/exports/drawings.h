#pragma once

#include <QByteArray>
#include <QString>

#include "wend/terrain/geo_place.h"
#include "wend/world/world.h"

namespace wend {

/// The maze for CAD, in metres from its centre.
[[nodiscard]] QByteArray maze_dxf(const Maze& maze);

/// The mazes and the roads for a GPS receiver or a GIS, as a "geojson", a "kml" or a "gpx".
[[nodiscard]] QByteArray park_geography(const World& world, const GeoPlace& place,
                                        const QString& extension);

}  // namespace wend
