#pragma once

#include "wend/files/heightmaps.h"

// Each format's reader and writer. A reader's Failure does not name the file.

namespace wend {

/// A file's samples as it holds them, north row first.
struct Raster {
    Grid<float> values;              ///< NaN where the file says that there is none.
    std::optional<glm::dvec2> cell;  ///< Metres east and south, if the file says.
    std::optional<float> white;      ///< Its value, if they are shades and not metres.
    std::vector<std::string> notes;
};

/// Throws a Failure that names the limits, unless a heightfield can have this many samples.
void check_raster_size(std::int64_t columns, std::int64_t rows);

/// `path` is where to look for a .prj or a world file that goes with `bytes`.
[[nodiscard]] Raster decode_with_gdal(const QByteArray& bytes, const QString& path);
[[nodiscard]] QByteArray encode_with_gdal(const Heightfield& ground, bool as_text);

[[nodiscard]] bool is_exr(const QByteArray& bytes);
[[nodiscard]] Raster decode_exr(const QByteArray& bytes);

}  // namespace wend
