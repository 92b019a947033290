// One piece of ground, saved by GDAL's own programs in every way that elevation is published.

#include <QtEndian>

#include "wend/base/parallel.h"
#include "wend/files/heightmaps.h"

#include "scratch.h"

namespace wend {
namespace {

/// 800 by 640 m, from 100 to 160 m high, with its hill 600 m east and 160 m south.
class Hill : public Scratch {
public:
    Hill() {
        const Grid<float> heights = grid_of({41, 33}, [](glm::vec2 at) {
            const glm::vec2 away = at - glm::vec2(30, 8);
            return 100.0F + 60.0F * std::exp(-glm::dot(away, away) / 30.0F);
        });
        put("bare.tif", encode_heightmap({heights, 20.0F}, "tif"));
        make(
            "gdal_translate -q -a_srs EPSG:32610 -a_ullr 500000 4200000 500820 4199340 bare.tif "
            "clean.tif");
    }

    void make(const QString& script) const {
        put("script", script.toUtf8());
        const Outcome outcome = run("bash -e script");
        INFO(outcome.err);
        REQUIRE(outcome.status == 0);
    }

    [[nodiscard]] Heightfield read(const QString& name) const {
        return read_heightmap(path(name)).ground;
    }

    /// `margin` is the ground that a warp may have added on each side.
    void check_is_the_hill(const QString& name, float margin = 0.0F) const {
        const Heightfield ground = read(name);
        const glm::vec2 size = ground.bounds().size();
        const auto values = ground.heights.values();
        const glm::vec2 summit = ground.point_of(
            ground.heights.place_of(std::ranges::max_element(values) - values.begin()));
        CAPTURE(size.x, size.y, summit.x, summit.y);
        CHECK(std::abs(size.x - 800.0F) <= 8.0F + 2.0F * margin);
        CHECK(std::abs(size.y - 640.0F) <= 8.0F + 2.0F * margin);
        CHECK(glm::distance(summit - size / 2.0F, {200, -160}) < 22.0F);
        CHECK(height_range_of(ground).x == Approx(100).margin(0.5));
        CHECK(height_range_of(ground).y == Approx(160).margin(1.5));
    }

    /// A copy of the clean file whose geotransform and coordinate system are changed.
    static QString restated(const QString& system, const QString& geotransform) {
        return QString(
                   "gdal_translate -q -of VRT -a_srs '%1' clean.tif a.vrt\n"
                   "sed -i 's|<GeoTransform>.*<|<GeoTransform>%2<|' a.vrt\n"
                   "gdal_translate -q a.vrt a.tif\n")
            .arg(system, geotransform);
    }
};

constexpr auto to_feet = "gdal_translate -q -scale 0 0.3048 0 1 ";

TEST_CASE_METHOD(Hill, "heights in feet become metres, wherever the file says so") {
    const auto [script, name] = GENERATE(table<QString, QString>({
        {"-a_srs EPSG:26910+6360 clean.tif a.tif", "a.tif"},
        {"-a_srs EPSG:26910+6360 -of AAIGrid clean.tif a.asc; rm a.asc.aux.xml\n"
         "gdalsrsinfo -o wkt_esri --single-line EPSG:26910+6360 > a.prj",
         "a.asc"},
        {"-of AAIGrid clean.tif a.asc\n"
         "printf 'Projection UTM\\nZone 10\\nDatum NAD83\\nZunits FEET\\nUnits METERS\\n' > a.prj",
         "a.asc"},
        {"-a_srs EPSG:2227 -a_ullr 6000000 2100000 6002690.3 2097834.6 -of AAIGrid clean.tif "
         "a.asc\n"
         "mv a.asc B.ASC; mv a.prj B.PRJ",
         "B.ASC"},
        {"-a_srs EPSG:2227 -a_ullr 6000000 2100000 6002690.3 2097834.6 -of AAIGrid clean.tif "
         "a.asc\n"
         "ln -s a.asc link.asc",
         "link.asc"},
        {"-a_ullr 6000000 2100000 6002690.3 2097834.6 -co PROFILE=BASELINE -co TFW=YES clean.tif "
         "a.tif\n"
         "rm -f a.tif.aux.xml; gdalsrsinfo -o wkt_esri --single-line EPSG:2227 > a.prj",
         "a.tif"},
    }));
    CAPTURE(script.toStdString());
    make(to_feet + script);
    check_is_the_hill(name);
}

TEST_CASE_METHOD(Hill, "heights in metres stay so on a map in feet") {
    make(
        "gdal_translate -q -a_srs EPSG:2227+5703 -a_ullr 6000000 2100000 6002690.3 2097834.6 "
        "clean.tif a.tif");
    check_is_the_hill("a.tif");
}

TEST_CASE_METHOD(Hill, "any projection comes in at its true size") {
    const QString system = GENERATE(
        "EPSG:3857", "EPSG:4326", "+proj=eqc +datum=WGS84", "+proj=merc +lat_ts=41 +datum=WGS84",
        "ESRI:54008", "+proj=cea +datum=WGS84", "+proj=tmerc +lon_0=-123 +axis=wsu +datum=WGS84");
    CAPTURE(system.toStdString());
    make("gdalwarp -q -dstnodata -9999 -r bilinear -ts 160 130 -t_srs '" + system +
         "' clean.tif a.tif");
    // A sinusoidal map is so sheared here that its own frame holds much empty ground.
    check_is_the_hill("a.tif", system == "ESRI:54008" ? 900.0F : 12.0F);
}

TEST_CASE_METHOD(Hill,
                 "a raster that is turned or mirrored by its geotransform keeps its samples") {
    const Grid<float> clean = read("clean.tif").heights;
    using Place = glm::ivec2 (*)(glm::ivec2);
    const auto [geotransform, place_in_file] = GENERATE(table<QString, Place>({
        {"500000,0,20,4200000,-20,0", [](glm::ivec2 at) { return glm::ivec2(at.y, at.x); }},
        {"500000,0,20,4200000,20,0", [](glm::ivec2 at) { return glm::ivec2(40 - at.y, at.x); }},
        {"500000,-20,0,4200000,0,-20", [](glm::ivec2 at) { return glm::ivec2(40 - at.x, at.y); }},
        {"500000,-20,0,4200000,0,20", [](glm::ivec2 at) { return glm::ivec2(40, 32) - at; }},
    }));
    CAPTURE(geotransform.toStdString());
    make(restated("EPSG:32610", geotransform));
    const Heightfield ground = read("a.tif");
    REQUIRE(ground.heights.values().size() == clean.values().size());
    CHECK(ground.spacing == 20.0F);
    CHECK(ground.heights ==
          grid_of(ground.heights.size(),
                  [&, place = place_in_file](glm::ivec2 at) { return clean[place(at)]; }));
}

TEST_CASE_METHOD(Hill, "a raster that lies askew is warped north up") {
    // Turned 30° to the left, so the hill is at 200 (cos 30°, sin 30°) + 160 (-sin 30°, cos 30°).
    make(restated(GENERATE("EPSG:32610", "LOCAL_CS[\"site\",UNIT[\"metre\",1]]"),
                  "500000,17.3205,10,4200000,10,-17.3205"));
    const Heightfield ground = read("a.tif");
    CHECK(ground.height_at(ground.bounds().centre() + glm::vec2(93.2F, -238.6F)) > 157.0F);
    CHECK(ground.bounds().size().x == Approx(800 * 0.866 + 640 * 0.5).margin(20));
}

TEST_CASE_METHOD(Hill, "ERDAS, BIL and XYZ files and zipped downloads hold the same ground") {
    const auto [script, name] = GENERATE(table<QString, QString>({
        {"gdal_translate -q -of HFA clean.tif a.img", "a.img"},
        {"gdal_translate -q -of EHdr clean.tif a.bil", "a.bil"},
        {"gdal_translate -q -of ENVI clean.tif a.bil", "a.bil"},
        {"gdal_translate -q -of XYZ clean.tif a.xyz", "a.xyz"},
        {"mkdir -p n38/dem; gdal_translate -q -of EHdr clean.tif n38/dem/a.bil\n"
         "echo Read me > n38/README.txt; convert xc:red n38/preview.png; zip -qr a.zip n38",
         "a.zip"},
    }));
    CAPTURE(script.toStdString());
    make(script);
    CHECK(read(name) == read("clean.tif"));
}

TEST_CASE_METHOD(Hill, "an SRTM tile takes its place from its name, zipped or not") {
    // 8224 is two spaces, which must not be skipped as they are at the start of a text.
    QByteArray tile(qsizetype{2} * 1201 * 1201, 0);
    for (qsizetype i = 0; i < tile.size() / 2; ++i) {
        qToBigEndian(static_cast<qint16>(8224 - i / 1201), tile.data() + 2 * i);
    }
    put("N59E010.hgt", tile);
    make("zip -q N59E010.SRTMGL3.hgt.zip N59E010.hgt; cp N59E010.hgt tile.hgt");
    const Heightfield ground = read("N59E010.hgt");
    CHECK(ground.bounds().size().x == Approx(56'640).epsilon(0.005));
    CHECK(ground.bounds().size().y == Approx(111'400).epsilon(0.005));
    CHECK(ground.height_at({0, 0}) == 8224.0F);
    CHECK(read("N59E010.SRTMGL3.hgt.zip") == ground);
    CHECK_THROWS_WITH(read("tile.hgt"), says("N37W122.hgt"));
}

TEST_CASE_METHOD(Hill, "a download that is unclear or incomplete is refused with the cause") {
    const auto [script, name, cause] = GENERATE(table<QString, QString, std::string>({
        {"zip -q a.zip bare.tif clean.tif", "a.zip", "2 heightmaps (bare.tif, clean.tif)"},
        {"zip -q a.zip script", "a.zip", "holds no heightmap"},
        {"zip -q a.zip clean.tif; truncate -s 500 a.zip", "a.zip", "cut off"},
        {"gdal_translate -q -of EHdr clean.tif a.bil; rm a.hdr", "a.bil", ".hdr"},
        {"gdal_translate -q -of EHdr clean.tif a.bil; truncate -s 3000 a.bil", "a.bil", "cut off"},
        {"gdal_translate -q -of ENVI clean.tif a.bil; truncate -s 3000 a.bil", "a.bil", "cut off"},
        {"printf '0 0 1\\n7.3 1.1 2\\n2.9 9 3\\n1 4.4 3\\n' > a.xyz", "a.xyz", "regular grid"},
        {"gdal_translate -q -of VRT clean.tif a.tif", "a.tif", "none of GeoTIFF"},
    }));
    CAPTURE(script.toStdString());
    make(script);
    CHECK_THROWS_WITH(read(name), says(cause));
}

}  // namespace
}  // namespace wend
