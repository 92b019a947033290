#include <QDir>
#include <QFileInfo>
#include <array>
#include <atomic>
#include <cmath>
#include <memory>
#include <numbers>

#include <cpl_vsi.h>
#include <gdal.h>
#include <gdal_frmts.h>
#include <ogr_srs_api.h>

#include "wend/base/failure.h"
#include "wend/files/bytes.h"

#include "heightmaps/raster.h"

namespace wend {
namespace {

constexpr double foot = 0.3048;

/// From a pixel to the map: x = [0] + column × [1] + row × [2], and y likewise from [3].
using GeoTransform = std::array<double, 6>;
using Dataset = std::unique_ptr<void, decltype([](GDALDatasetH open) { GDALClose(open); })>;

/// A folder in memory, in which GDAL works quietly. With only these drivers, and no real path, a
/// file cannot lead it to another file or onto the network.
class Sandbox {
public:
    Sandbox() {
        static std::atomic<int> count = [] {
            GDALRegister_GTiff();
            GDALRegister_AAIGrid();
            GDALRegister_PNG();
            GDALRegister_MEM();
            return 0;
        }();
        folder_ = fmt::format("/vsimem/{}", ++count);
        CPLPushErrorHandler(CPLQuietErrorHandler);
    }
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;
    ~Sandbox() {
        VSIRmdirRecursive(folder_.c_str());
        CPLPopErrorHandler();
    }

    [[nodiscard]] std::string path_of(const QString& extension) const {
        return folder_ + "/map." + extension.toStdString();
    }

    /// Without a byte order mark or blank lines at the start, which GDAL cannot read past.
    void put(const QString& extension, const QByteArray& bytes) {
        constexpr std::string_view preamble = "\xEF\xBB\xBF \t\r\n";
        const std::size_t skipped =
            std::string_view(bytes.constData(), bytes.size()).find_first_not_of(preamble);
        const QByteArray& kept = files_.emplace_back(bytes.mid(static_cast<qsizetype>(skipped)));
        auto* const data = reinterpret_cast<GByte*>(const_cast<char*>(kept.constData()));
        static_cast<void>(
            VSIFCloseL(VSIFileFromMemBuffer(path_of(extension).c_str(), data, kept.size(), FALSE)));
    }

private:
    std::string folder_;
    std::vector<QByteArray> files_;
};

Grid<float> values_of(GDALRasterBandH band) {
    Grid<float> values({GDALGetRasterBandXSize(band), GDALGetRasterBandYSize(band)});
    if (GDALRasterIO(band, GF_Read, 0, 0, values.width(), values.height(), values.values().data(),
                     values.width(), values.height(), GDT_Float32, 0, 0) != CE_None) {
        throw bad_input("the heightmap is damaged or cut off, so copy or save it again.");
    }
    return values;
}

/// The first band, through any palette. A picture in colour holds no heights.
Grid<float> greys_of(GDALDatasetH dataset) {
    GDALRasterBandH band = GDALGetRasterBand(dataset, 1);
    Grid<float> values = values_of(band);
    bool grey = GDALGetRasterColorInterpretation(band) != GCI_RedBand ||
                GDALGetRasterCount(dataset) < 3 ||
                (values == values_of(GDALGetRasterBand(dataset, 2)) &&
                 values == values_of(GDALGetRasterBand(dataset, 3)));
    if (GDALColorTableH palette = GDALGetRasterColorTable(band)) {
        for (float& value : values.values()) {
            const GDALColorEntry* const entry = GDALGetColorEntry(palette, static_cast<int>(value));
            grey = grey && entry != nullptr && entry->c1 == entry->c2 && entry->c1 == entry->c3;
            value = grey ? static_cast<float>(entry->c1) : 0.0F;
        }
    }
    if (!grey) {
        throw bad_input(
            "this is a picture in colour, which holds no heights, so export the ground as 16-bit "
            "grey.");
    }
    return values;
}

/// Zero where a sample has no height. GDAL's own mask leaves out an alpha band of floats.
Grid<float> validity_of(GDALDatasetH dataset) {
    GDALRasterBandH last = GDALGetRasterBand(dataset, GDALGetRasterCount(dataset));
    Grid<float> valid = values_of(GDALGetMaskBand(GDALGetRasterBand(dataset, 1)));
    if (GDALGetRasterColorInterpretation(last) == GCI_AlphaBand) {
        std::ranges::transform(valid.values(), values_of(last).values(), valid.values().begin(),
                               std::multiplies());
    }
    return valid;
}

/// Metres east and south to a degree, on the WGS 84 ellipsoid.
glm::dvec2 degree_at(double latitude) {
    constexpr double equator = 6378137.0 * std::numbers::pi / 180.0;
    constexpr double eccentricity_squared = 0.00669438;
    const double cosine = direction_at(static_cast<float>(latitude / 360.0)).x;
    const double flattening = 1.0 - eccentricity_squared * (1.0 - cosine * cosine);
    return equator / std::sqrt(flattening) *
           glm::dvec2(cosine, (1.0 - eccentricity_squared) / flattening);
}

/// Sets the cell's size in metres, and turns the north row to the top.
void place_on_earth(Raster& raster, const GeoTransform& to_map, OGRSpatialReferenceH system) {
    const glm::dvec2 cell(glm::length(glm::dvec2(to_map[1], to_map[4])),
                          glm::length(glm::dvec2(to_map[2], to_map[5])));
    const glm::dvec2 middle =
        glm::dvec2(to_map[0], to_map[3]) +
        glm::dvec2(to_map[1], to_map[5]) * glm::dvec2(raster.values.size()) / 2.0;
    const bool seems_degrees = cell.x < 0.05 && std::abs(to_map[0]) > cell.x &&
                               std::abs(middle.x) <= 360.0 && std::abs(middle.y) < 90.0;
    if (system != nullptr ? OSRIsGeographic(system) != 0 : seems_degrees) {
        raster.cell = cell * degree_at(middle.y);
        if (system == nullptr) {
            raster.notes.push_back(
                phrase("Its cell size of {:.3g} was taken for degrees.", cell.x));
        }
    } else {
        raster.cell = cell * (system != nullptr ? OSRGetLinearUnits(system, nullptr) : 1.0);
        // A web map's metres are true only on the equator.
        const QString projection =
            system != nullptr ? OSRGetAttrValue(system, "PROJECTION", 0) : "";
        if (projection.startsWith("Mercator")) {
            *raster.cell /= std::cosh(middle.y / 6378137.0);
        }
    }
    const std::span<float> values = raster.values.values();
    const std::size_t width = raster.values.width();
    for (std::size_t row = 0; to_map[5] > 0.0 && 2 * row + width < values.size(); row += width) {
        std::ranges::swap_ranges(values.subspan(row, width),
                                 values.subspan(values.size() - row - width, width));
    }
}

bool is_in_feet(GDALRasterBandH band, OGRSpatialReferenceH system) {
    const QString unit = QString(GDALGetRasterUnitType(band)).toLower();
    if (unit.isEmpty()) {
        return system != nullptr && std::abs(OSRGetLinearUnits(system, nullptr) - foot) < 1e-3;
    }
    return unit.contains("ft") || unit.contains("foot") || unit.contains("feet");
}

}  // namespace

Raster decode_with_gdal(const QByteArray& bytes, const QString& path) {
    Sandbox sandbox;
    sandbox.put("dat", bytes);
    const QFileInfo info(path);
    for (const QString extension : {"prj", "tfw", "pgw", "wld"}) {
        if (const QFileInfo beside(info.dir(), info.completeBaseName() + '.' + extension);
            beside.isFile() && beside.size() > 0) {
            sandbox.put(extension == "prj" ? extension : "wld", read_file(beside.filePath()));
        }
    }
    const Dataset dataset(
        GDALOpenEx(sandbox.path_of("dat").c_str(), GDAL_OF_RASTER, nullptr, nullptr, nullptr));
    if (!dataset || GDALGetRasterCount(dataset.get()) == 0) {
        throw bad_input(
            "this is damaged, or is none of GeoTIFF, ESRI ASCII, PNG, OpenEXR and raw .r16.");
    }
    check_raster_size(GDALGetRasterXSize(dataset.get()), GDALGetRasterYSize(dataset.get()));
    Raster raster{greys_of(dataset.get())};

    GDALRasterBandH band = GDALGetRasterBand(dataset.get(), 1);
    OGRSpatialReferenceH system = GDALGetSpatialRef(dataset.get());
    const bool in_feet = is_in_feet(band, system);
    const double unit = in_feet ? foot : 1.0;
    const double scale = unit * GDALGetRasterScale(band, nullptr);
    const double offset = unit * GDALGetRasterOffset(band, nullptr);
    std::ranges::transform(raster.values.values(), validity_of(dataset.get()).values(),
                           raster.values.values().begin(), [&](float value, float valid) {
                               return valid == 0.0F ? std::nanf("")
                                                    : static_cast<float>(value * scale + offset);
                           });
    if (in_feet) {
        raster.notes.emplace_back(phrase("Its heights were taken for feet."));
    }

    GeoTransform to_map{};
    if (GDALGetGeoTransform(dataset.get(), to_map.data()) == CE_None) {
        place_on_earth(raster, to_map, system);
    }
    const GDALDataType type = GDALGetRasterDataType(band);
    const bool is_picture = !raster.cell || bytes.startsWith("\x89PNG");
    if (is_picture && (type == GDT_Byte || type == GDT_UInt16)) {
        const int bits = QByteArray(GDALGetMetadataItem(band, "NBITS", "IMAGE_STRUCTURE")).toInt();
        const bool packed = bits > 0 && GDALGetRasterColorTable(band) == nullptr;
        raster.white = std::ldexp(1.0F, packed ? bits : GDALGetDataTypeSizeBits(type)) - 1.0F;
    }
    if (type == GDT_Byte) {
        raster.notes.emplace_back(phrase(
            "It has only 8 bits a sample, so its slopes will be terraced. Smooth it, or export it "
            "with 16."));
    }
    return raster;
}

QByteArray encode_with_gdal(const Heightfield& ground, bool as_text) {
    const Sandbox sandbox;
    const glm::ivec2 size = ground.heights.size();
    const double cell = ground.spacing;
    const Dataset source(
        GDALCreate(GDALGetDriverByName("MEM"), "", size.x, size.y, 1, GDT_Float32, nullptr));
    // A sample is its cell's middle, and the south-west one lies at the origin.
    GeoTransform to_map{-cell / 2.0, cell, 0.0, (size.y - 0.5) * cell, 0.0, -cell};
    const std::array<const char*, 2> options{as_text ? "SIGNIFICANT_DIGITS=9" : "COMPRESS=DEFLATE",
                                             nullptr};
    const std::string path = sandbox.path_of("dat");
    const bool written =
        source && GDALSetGeoTransform(source.get(), to_map.data()) == CE_None &&
        GDALRasterIO(GDALGetRasterBand(source.get(), 1), GF_Write, 0, 0, size.x, size.y,
                     const_cast<float*>(ground.heights.values().data()), size.x, size.y,
                     GDT_Float32, 0, 0) == CE_None &&
        Dataset(GDALCreateCopy(GDALGetDriverByName(as_text ? "AAIGrid" : "GTiff"), path.c_str(),
                               source.get(), TRUE, options.data(), nullptr, nullptr));
    if (!written) {
        throw system_failure("The heightmap could not be made ({}).", CPLGetLastErrorMsg());
    }
    vsi_l_offset length = 0;
    const GByte* const data = VSIGetMemFileBuffer(path.c_str(), &length, FALSE);
    return {reinterpret_cast<const char*>(data), static_cast<qsizetype>(length)};
}

}  // namespace wend
