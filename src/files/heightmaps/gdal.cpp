#include <QRegularExpression>
#include <cmath>

#include <cpl_string.h>
#include <cpl_vsi.h>
#include <gdal_priv.h>
#include <ogr_srs_api.h>

#include "wend/base/failure.h"
#include "wend/files/bytes.h"

#include "heightmaps/ascii_grid.h"
#include "heightmaps/gdal_sandbox.h"

namespace wend {
namespace {

constexpr double foot = 0.3048;

/// GDAL cannot read past a byte order mark or blank lines at the start of a text.
QByteArray without_preamble(const QByteArray& text) {
    const std::size_t skipped =
        std::string_view(text.constData(), text.size()).find_first_not_of("\xEF\xBB\xBF \t\r\n");
    return text.mid(static_cast<qsizetype>(std::min<std::size_t>(skipped, text.size())));
}

/// The files go into the sandbox under plain names, but an SRTM tile's name is its place.
GdalHandle open_in(GdalSandbox& sandbox, const RasterFiles& files) {
    const QString extension = extension_of(files.name);
    const QString stem = extension == "hgt" ? files.name.left(7) : "map";
    const bool is_headerless =
        extension == "hgt" || QStringList{"bil", "bip", "bsq", "flt", "img"}.contains(extension);
    const QString name = stem + '.' + (is_headerless ? extension : "dat");
    for (const auto& [kind, bytes] : files.sidecars) {
        if (kind != "hdr" || is_headerless) {
            sandbox.put((kind == "aux.xml" ? name : stem) + '.' + kind, without_preamble(bytes));
        }
    }
    const std::string path =
        sandbox.put(name, is_headerless ? files.bytes : without_preamble(files.bytes));
    return owned_dataset(GDALOpenEx(path.c_str(), GDAL_OF_RASTER, nullptr, nullptr, nullptr));
}

/// Explains why GDAL could not open the files.
Failure unopened(const RasterFiles& files) {
    const QString extension = extension_of(files.name);
    const QByteArray reason = QByteArray(CPLGetLastErrorMsg()).simplified();
    if (extension == "hgt") {
        return bad_input(
            "an SRTM tile must be whole, and keep the name that gives its place, such as "
            "N37W122.hgt.");
    }
    if (extension == "bil" && !files.sidecars.contains("hdr")) {
        return bad_input("a .bil does not say its shape, so put its .hdr file beside it.");
    }
    if (extension == "xyz") {
        return bad_input(
            "its lines must be the x, y and height of a regular grid, row after row and from west "
            "to east, so sort them, or for scattered points make a grid with gdal_grid.");
    }
    if (!reason.isEmpty()) {
        static const QRegularExpression sandbox_path(R"((/vsimem/\d+/)?map\.\w+:? ?)");
        return bad_input("it cannot be read ({}), so save it again as a GeoTIFF.",
                         QString(reason).remove(sandbox_path).toStdString());
    }
    return bad_input(
        "this is none of GeoTIFF, ESRI ASCII, PNG, OpenEXR, .hgt, .img, .bil, .xyz and raw .r16, "
        "so convert it to GeoTIFF, as gdal_translate does.");
}

/// Web maps code a height in the three channels, of which red is the slowest to change.
Failure in_colour(const Grid<float>& reds) {
    const auto [least, most] = std::ranges::minmax(reds.values());
    const bool is_terrain_rgb = least >= 1.0F && most <= 2.0F;
    if (!is_terrain_rgb && (least < 100.0F || most > 163.0F || most - least > 24.0F)) {
        return bad_input(
            "this is a picture in colour, which holds no heights, so export the ground as 16-bit "
            "grey.");
    }
    return bad_input(
        "its heights seem to be coded in colour, as {}, so convert it: gdal_calc.py -A FILE "
        "--A_band=1 -B FILE --B_band=2 -C FILE --C_band=3 --type=Float32 --outfile=heights.tif "
        "--calc=\"{}\"",
        is_terrain_rgb ? "Terrain-RGB" : "Terrarium",
        is_terrain_rgb ? "A*6553.6+B*25.6+C*0.1-10000" : "A*256.0+B+C/256.0-32768");
}

/// Returns the first band, through any palette. A picture in colour is refused.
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
        throw in_colour(values);
    }
    return values;
}

/// The result is zero where a sample has no height. GDAL's own mask ignores a float alpha band.
Grid<float> validity_of(GDALDatasetH dataset) {
    GDALRasterBandH last = GDALGetRasterBand(dataset, GDALGetRasterCount(dataset));
    Grid<float> valid = values_of(GDALGetMaskBand(GDALGetRasterBand(dataset, 1)));
    if (GDALGetRasterColorInterpretation(last) == GCI_AlphaBand) {
        std::ranges::transform(valid.values(), values_of(last).values(), valid.values().begin(),
                               std::multiplies());
    }
    return valid;
}

/// Returns the file's coordinate system, or else that of its .prj, which not every driver looks
/// for. The result is null if there is neither.
GdalHandle system_in(GDALDatasetH dataset, const RasterFiles& files) {
    if (OGRSpatialReferenceH own = GDALGetSpatialRef(dataset)) {
        return {OSRClone(own), OSRRelease};
    }
    GdalHandle system(nullptr, OSRRelease);
    if (const auto prj = files.sidecars.find("prj");
        prj != files.sidecars.end() && !prj->second.trimmed().isEmpty()) {
        CPLStringList lines(
            CSLTokenizeString2(without_preamble(prj->second).constData(), "\r\n", 0));
        system.reset(OSRNewSpatialReference(nullptr));
        if (OSRImportFromESRI(system.get(), lines.List()) != OGRERR_NONE) {
            throw bad_input(
                "the .prj beside it names no coordinate system, so mend or remove that.");
        }
    }
    return system;
}

/// Returns the length in metres of the unit that `name` stands for.
std::optional<double> length_named(const QString& name) {
    static const std::array<std::pair<QRegularExpression, double>, 5> units{{
        {QRegularExpression("ft|foot|feet"), foot},
        {QRegularExpression("^(m|metres?|meters?)$"), 1.0},
        {QRegularExpression("^(dm$|decimet)"), 0.1},
        {QRegularExpression("^(cm$|centimet)"), 0.01},
        {QRegularExpression("^(mm$|millimet)"), 0.001},
    }};
    for (const auto& [pattern, metres] : units) {
        if (name.toLower().contains(pattern)) {
            return metres;
        }
    }
    return std::nullopt;
}

/// Returns the length in metres of the unit of height. Survey feet count as feet, because they
/// differ by only two parts in a million.
double height_unit_of(GDALRasterBandH band, OGRSpatialReferenceH system, const RasterFiles& files,
                      std::vector<std::string>& notes) {
    // GDAL passes over this line of ArcInfo's older form of .prj.
    static const QRegularExpression z_units(R"(Zunits\s+(\w+))",
                                            QRegularExpression::CaseInsensitiveOption);
    const auto prj = files.sidecars.find("prj");
    const std::optional<double> named = length_named(GDALGetRasterUnitType(band));
    const auto as_feet = [](double unit) { return std::abs(unit - foot) < 1e-3 ? foot : unit; };
    if (named) {
        return *named;
    }
    if (system != nullptr && OSRIsVertical(system) != 0) {
        return as_feet(OSRGetTargetLinearUnits(system, "VERT_CS", nullptr));
    }
    if (const auto unit = prj == files.sidecars.end()
                              ? std::nullopt
                              : length_named(z_units.match(QString(prj->second)).captured(1))) {
        return *unit;
    }
    if (system != nullptr && as_feet(OSRGetLinearUnits(system, nullptr)) == foot) {
        notes.emplace_back(phrase("Its heights were taken for feet, as its map is in feet."));
        return foot;
    }
    return 1.0;
}

}  // namespace

Raster decode_with_gdal(const RasterFiles& files) {
    GdalSandbox sandbox;
    const GdalHandle dataset = open_in(sandbox, files);
    if (!dataset || GDALGetRasterCount(dataset.get()) == 0) {
        throw unopened(files);
    }
    const glm::ivec2 size(GDALGetRasterXSize(dataset.get()), GDALGetRasterYSize(dataset.get()));
    check_raster_size(size.x, size.y);
    GDALRasterBandH band = GDALGetRasterBand(dataset.get(), 1);
    const GDALDataType type = GDALGetRasterDataType(band);
    const std::string_view driver = GDALGetDriverShortName(GDALGetDatasetDriver(dataset.get()));
    if (driver == "AAIGrid") {
        check_ascii_grid(without_preamble(files.bytes), size.x, size.y);
    }
    // These drivers read whatever is missing as zero.
    if ((driver == "ENVI" || driver == "EHdr") &&
        files.bytes.size() < qsizetype{size.x} * size.y * GDALGetDataTypeSizeBytes(type)) {
        throw bad_input("the heightmap is cut off, so copy or save it again.");
    }
    Raster raster{greys_of(dataset.get())};

    const GdalHandle system = system_in(dataset.get(), files);
    const double unit = height_unit_of(band, system.get(), files, raster.notes);
    const double scale = unit * GDALGetRasterScale(band, nullptr);
    const double offset = unit * GDALGetRasterOffset(band, nullptr);
    std::ranges::transform(
        raster.values.values(), validity_of(dataset.get()).values(), raster.values.values().begin(),
        [](float value, float valid) { return valid == 0.0F ? std::nanf("") : value; });
    raster.to_metres = {scale, offset};

    if (GeoTransform to_map{}; GDALGetGeoTransform(dataset.get(), to_map.data()) == CE_None) {
        raster.place = {to_map, wkt_of(system.get())};
    }
    const bool is_picture = !raster.place || driver == "PNG";
    if (is_picture && (type == GDT_Byte || type == GDT_UInt16)) {
        const int bits = QByteArray(GDALGetMetadataItem(band, "NBITS", "IMAGE_STRUCTURE")).toInt();
        const bool packed = bits > 0 && GDALGetRasterColorTable(band) == nullptr;
        raster.white = std::ldexp(1.0F, packed ? bits : GDALGetDataTypeSizeBits(type)) - 1.0F;
    }
    if (type == GDT_Byte && driver != "XYZ") {
        raster.notes.emplace_back(phrase(
            "It has only 8 bits a sample, so its slopes will be terraced. Smooth it, or export it "
            "with 16."));
    }
    return raster;
}

QByteArray encode_with_gdal(const Heightfield& ground, bool as_text,
                            const std::optional<GeoPlace>& place) {
    const GdalSandbox sandbox;
    const glm::dvec2 spans = ground.heights.size() - 1;
    const glm::dvec2 size = spans * double{ground.spacing};

    // A sample is its cell's middle. With no place, the south-west one lies at the origin.
    const GeoPlace lie = place.value_or(GeoPlace{{}, {0.0, size.y}, {size.x, 0.0}, {0.0, -size.y}});
    const glm::dvec2 corner = lie.point_at(-0.5 / spans);
    const glm::dvec2 column = lie.across / spans.x;
    const glm::dvec2 row = lie.down / spans.y;
    const GdalHandle source =
        dataset_in_memory(ground.heights, {corner.x, column.x, row.x, corner.y, column.y, row.y});
    if (place) {
        const OGRSpatialReference system = system_of(*place);
        GDALDataset::FromHandle(source.get())->SetSpatialRef(&system);
        GDALSetRasterUnitType(GDALGetRasterBand(source.get(), 1), "m");
    }
    const std::array<const char*, 2> options{as_text ? "SIGNIFICANT_DIGITS=9" : "COMPRESS=DEFLATE",
                                             nullptr};
    const std::string path = sandbox.path_of("map.dat");
    if (!owned_dataset(GDALCreateCopy(GDALGetDriverByName(as_text ? "AAIGrid" : "GTiff"),
                                      path.c_str(), source.get(), TRUE, options.data(), nullptr,
                                      nullptr))) {
        throw system_failure("The heightmap could not be made ({}).", CPLGetLastErrorMsg());
    }
    return sandbox.get("map.dat");
}

}  // namespace wend
