#pragma once

#include <array>
#include <map>

#include "wend/files/heightmaps.h"
#include "wend/terrain/geo_place.h"

// Each format's reader and writer. A reader's Failure does not name the file.

namespace wend {

/// A raster file, and those beside it that describe it.
struct RasterFiles {
    QString name;  ///< Without its folder.
    QByteArray bytes;
    std::map<QString, QByteArray> sidecars;  ///< By "prj", "hdr", "wld" and "aux.xml".
};

/// Finds the sidecars beside the file, or takes everything from inside it if it is a zip archive.
[[nodiscard]] RasterFiles raster_files_of(const QString& path, const QByteArray& bytes);

/// From a pixel to the map: x = [0] + column × [1] + row × [2], and y likewise from [3].
using GeoTransform = std::array<double, 6>;

struct Georeference {
    GeoTransform to_map;
    std::string system;  ///< The map's coordinate system as WKT, or empty if it is not known.
};

/// A file's samples as it holds them.
struct Raster {
    Grid<float> values;  ///< NaN where the file says that there is none.
    std::optional<Georeference> place;
    std::optional<float> white;  ///< The value of white, if the samples are shades and not metres.

    /// These are the scale and the offset from a value to metres. No-data values are found first.
    glm::dvec2 to_metres{1.0, 0.0};

    std::vector<std::string> notes;
};

/// Turns, mirrors or warps a raster that has a `place` so that its first row is the northernmost,
/// and returns a cell's true size in metres east and south. It resamples only if it must. Its
/// `place` is then that of the new samples, or is gone if that is not on the Earth.
[[nodiscard]] glm::dvec2 rectify(Raster& raster);

/// Throws a Failure that names the limits, unless a heightfield can have this many samples.
void check_raster_size(std::int64_t columns, std::int64_t rows);

[[nodiscard]] Raster decode_with_gdal(const RasterFiles& files);
[[nodiscard]] QByteArray encode_with_gdal(const Heightfield& ground, bool as_text,
                                          const std::optional<GeoPlace>& place);

[[nodiscard]] bool is_exr(const QByteArray& bytes);
[[nodiscard]] Raster decode_exr(const QByteArray& bytes);

}  // namespace wend
