#pragma once

#include <QByteArray>
#include <QStringList>
#include <optional>

#include "wend/terrain/geo_place.h"
#include "wend/terrain/heightfield.h"

namespace wend {

/// What a heightmap's file may not say of itself. Each overrides the file where it does.
struct HeightmapHints {
    std::optional<float> size;  ///< Metres along the longer side.

    /// The heights of black and white in a picture, or else of the lowest and highest ground.
    std::optional<glm::vec2> height_range;

    std::optional<glm::ivec2> raw_size;  ///< Columns and rows of a raw file that is not square.
};

struct Heightmap {
    Heightfield ground;
    std::vector<std::string> notes;  ///< Sentences on what was assumed or mended.
    std::optional<GeoPlace> place;
};

/// Reads GeoTIFF, ESRI ASCII, PNG, OpenEXR and XYZ by their contents, and SRTM, ERDAS, BIL and raw
/// 16-bit heights by their extensions, or any one of them in a zip archive. Lengths become true
/// metres, north is up, cells are made square and voids are filled.
[[nodiscard]] Heightmap read_heightmap(const QString& path, const HeightmapHints& hints = {});

/// The usual names of the files that `read_heightmap` takes.
[[nodiscard]] QStringList readable_heightmap_extensions();

/// Returns the extensions of the formats that `encode_heightmap` writes.
[[nodiscard]] QStringList heightmap_extensions();

/// The heights that black and white stand for in a .png or .r16 of `ground`.
[[nodiscard]] glm::vec2 height_range_of(const Heightfield& ground);

/// Writes the north row first. An .exr, .tif or .asc holds metres, and the last two hold the
/// spacing. A .tif holds `place` too.
[[nodiscard]] QByteArray encode_heightmap(const Heightfield& ground, const QString& extension,
                                          const std::optional<GeoPlace>& place = {});

/// Writes a "png" or an "r16" of 16-bit shades, `step` metres apart from `black` up.
[[nodiscard]] QByteArray encode_shades(const Grid<float>& heights, double black, double step,
                                       const QString& extension);

/// Writes the heights as 32-bit floats into each of `channels`.
[[nodiscard]] QByteArray encode_exr(const Grid<float>& heights,
                                    std::initializer_list<const char*> channels);

}  // namespace wend
