#pragma once

#include <QByteArray>
#include <QString>

#include "wend/base/geometry.h"
#include "wend/terrain/geo_place.h"

namespace wend {

/// A point, a line or an area, in metres east and south.
struct VectorFeature {
    enum class Form : std::uint8_t { point, line, area };

    Form form;
    std::string layer;
    std::string name;
    std::vector<Polyline> lines;  ///< Only an area has several: its outline, and then its holes.
};

/// Writes a drawing for CAD, in metres, with north up. Each ring of an area is a closed polyline.
[[nodiscard]] QByteArray encode_dxf(const std::vector<VectorFeature>& features);

/// Writes a "geojson", "kml" or "gpx" in WGS 84, of features on a map of `map_size` metres.
[[nodiscard]] QByteArray encode_geographic(const std::vector<VectorFeature>& features,
                                           const GeoPlace& place, glm::vec2 map_size,
                                           const QString& extension);

/// Returns the place of a map whose north-west corner is at `origin`, which a user has typed as
/// LAT,LON. Throws a Failure that says how to type it.
[[nodiscard]] GeoPlace place_from(const QString& origin, glm::vec2 map_size);

}  // namespace wend
