#include <QtEndian>
#include <algorithm>

#include "wend/base/parallel.h"
#include "wend/files/pictures.h"

#include "heightmaps/raster.h"

namespace wend {

QStringList heightmap_extensions() {
    return {"png", "r16", "exr", "tif", "tiff", "asc"};
}

glm::vec2 height_range_of(const Heightfield& ground) {
    const auto [lowest, highest] = std::ranges::minmax(ground.heights.values());
    return {lowest, highest};
}

QByteArray encode_heightmap(const Heightfield& ground, const QString& extension,
                            const std::optional<GeoPlace>& place) {
    if (extension == "exr") {
        return encode_exr(ground.heights, {"Y"});
    }
    if (extension != "png" && extension != "r16") {
        return encode_with_gdal(ground, extension == "asc",
                                extension == "asc" ? std::nullopt : place);
    }
    const glm::dvec2 range = height_range_of(ground);
    return encode_shades(ground.heights, range.x,
                         range.y > range.x ? (range.y - range.x) / 65535.0 : 1.0, extension);
}

QByteArray encode_shades(const Grid<float>& heights, double black, double step,
                         const QString& extension) {
    const Grid<std::uint16_t> shades = grid_of(heights.size(), [&](glm::ivec2 sample) {
        return static_cast<std::uint16_t>(glm::round((heights[sample] - black) / step));
    });
    if (extension == "png") {
        return png_of(QImage(reinterpret_cast<const uchar*>(shades.values().data()), shades.width(),
                             shades.height(), qsizetype{2} * shades.width(),
                             QImage::Format_Grayscale16));
    }
    QByteArray bytes(2 * std::ssize(shades.values()), Qt::Uninitialized);
    qToLittleEndian<std::uint16_t>(shades.values().data(), std::ssize(shades.values()),
                                   bytes.data());
    return bytes;
}

}  // namespace wend
