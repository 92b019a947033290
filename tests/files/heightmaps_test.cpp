#include "wend/files/heightmaps.h"

#include <QImage>

#include "wend/base/parallel.h"

#include "scratch.h"

namespace wend {
namespace {

/// Five columns and four rows, with the summit in the north-east.
QByteArray ascii_grid(
    const QByteArray& header = "xllcorner 500000\nyllcorner 4000000\ncellsize 10\n",
    const QByteArray& middle = "113") {
    return "ncols 5\nnrows 4\n" + header + "120 130 140 150 160.5\n110 112 " + middle +
           " 114 115\n105 106 107 108 109\n100 101 102 103 104\n";
}

class Surveyor : public Scratch {
public:
    Surveyor() { put("plain.asc", ascii_grid()); }

    [[nodiscard]] Heightmap read(const QString& name, const HeightmapHints& hints = {}) const {
        return read_heightmap(path(name), hints);
    }

    [[nodiscard]] Heightmap translated(const QString& options,
                                       const HeightmapHints& hints = {}) const {
        REQUIRE(run("gdal_translate -q -of GTiff " + options + " plain.asc made").status == 0);
        return read("made", hints);
    }
};

std::string notes_of(const Heightmap& map) {
    std::string notes;
    for (const std::string& note : map.notes) {
        notes += note;
    }
    return notes;
}

}  // namespace

TEST_CASE_METHOD(Surveyor, "a grid keeps its own samples and heights, north row first") {
    const Heightmap map = read("plain.asc");
    CHECK(map.ground.bounds().high == glm::vec2(40, 30));
    CHECK(map.ground.height_at({40, 0}) == 160.5F);
    CHECK(map.ground.height_at({0, 30}) == 100.0F);
    CHECK(map.notes.empty());
    CHECK(translated("-a_srs EPSG:32610 -co COMPRESS=LZW -co TILED=YES -ot Float64").ground ==
          map.ground);
}

TEST_CASE_METHOD(Surveyor, "a grid reads the same however it was saved") {
    const QByteArray text =
        GENERATE("\xEF\xBB\xBF" + ascii_grid(), ascii_grid().replace("\n", "\r\n"),
                 ascii_grid().toUpper(), ascii_grid().replace(' ', '\t'),
                 ascii_grid().replace('.', ','), ascii_grid().trimmed(), "\n" + ascii_grid());
    put("höhe 山.txt", text);
    CAPTURE(text.toStdString());
    CHECK(read("höhe 山.txt").ground == read("plain.asc").ground);
}

TEST_CASE_METHOD(Surveyor, "degrees, feet and web maps become metres, and cells become square") {
    const auto size_of = [](const Heightmap& map) { return map.ground.bounds().high; };
    // At 60° north, a degree is 55.8 km from west to east and 111.4 km from north to south.
    const Heightmap degrees = translated("-a_srs EPSG:4326 -a_ullr 10 60.002 10.005 59.998");
    CHECK(size_of(degrees).x == Approx(4 * 55.8).epsilon(0.002));
    CHECK(size_of(degrees).y == Approx(3 * 111.4).epsilon(0.005));
    CHECK(degrees.ground.height_at({1000, 0}) == 160.5F);
    CHECK_THAT(notes_of(degrees), says("resampled"));

    put("bare.asc", ascii_grid("xllcorner 10\nyllcorner 59.998\ncellsize 0.001\n"));
    CHECK(read("bare.asc").ground.heights == degrees.ground.heights);

    const Heightmap feet = translated("-a_srs EPSG:2227");
    CHECK(size_of(feet).x == Approx(12.192));
    CHECK(feet.ground.height_at({0, 100}) == Approx(30.48));
    CHECK(size_of(translated("-a_srs EPSG:3857 -a_ullr 0 8399758 50 8399718")).x ==
          Approx(20).epsilon(0.01));
    CHECK(translated("-a_ullr 1000 1000 1050 1040").ground.height_at({40, 30}) == 160.5F);
    CHECK(translated("-a_scale 0.5 -a_offset 7").ground.height_at({0, 30}) == 57.0F);
}

TEST_CASE_METHOD(Surveyor, "a void is filled and reported, declared or not") {
    const QByteArray place = "xllcorner 500000\nyllcorner 0\ncellsize 10\n";
    const QByteArray marker =
        GENERATE("-9999", "-32768", "32767", "-3.4028235e38", "nan", "0", "-999");
    put("holed.asc",
        ascii_grid(GENERATE(true, false) ? place + "NODATA_value " + marker + '\n' : place,
                   marker));
    const Heightmap map = read("holed.asc");
    CAPTURE(marker.toStdString());
    CHECK(map.ground.height_at({20, 10}) == Approx(118.25F));
    CHECK_THAT(notes_of(map), says("1 of its 20 samples"));
}

TEST_CASE_METHOD(Surveyor, "a long strip that is mostly void is filled") {
    put("strip.asc", "ncols 64\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 1\nNODATA_value -1\n7" +
                         QByteArray(" -1").repeated(127));
    CHECK(read("strip.asc").ground.height_at({63, 1}) == 7.0F);
}

TEST_CASE_METHOD(Surveyor, "sea at zero and a deep trench are heights, not voids") {
    put("coast.asc",
        "ncols 3\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 500\n0 0 40\n-9999 -9950 900\n");
    CHECK(read("coast.asc").notes.empty());
}

TEST_CASE_METHOD(Surveyor, "every format that is written reads back") {
    const Heightfield ground{
        grid_of({7, 7}, [](glm::vec2 at) { return 3.25F * at.x * at.x - 7.0F * at.y; }), 2.5F};
    for (const QString& extension : heightmap_extensions()) {
        CAPTURE(extension.toStdString());
        put("map." + extension, encode_heightmap(ground, extension));
        const bool shades = extension == "png" || extension == "r16";
        const Heightmap map = read(
            "map." + extension, {shades || extension == "exr" ? std::optional(15.0F) : std::nullopt,
                                 shades ? std::optional(height_range_of(ground)) : std::nullopt});
        CHECK(map.notes.empty());
        REQUIRE(map.ground.bounds() == ground.bounds());
        for_each_place({7, 7}, [&](glm::ivec2 at) {
            REQUIRE(std::abs(map.ground.heights[at] - ground.heights[at]) <=
                    (shades ? 0.002F : 0.0F));
        });
    }
}

TEST_CASE_METHOD(Surveyor, "an 8-bit picture is warned of, in grey, colour or a palette") {
    QImage grey(3, 2, QImage::Format_Grayscale8);
    grey.fill(QColor(51, 51, 51));
    REQUIRE(grey.convertToFormat(GENERATE(QImage::Format_Grayscale8, QImage::Format_RGB888,
                                          QImage::Format_Indexed8))
                .save(path("a.png")));
    const Heightmap map = read("a.png", {.height_range = {{0, 100}}});
    CHECK(map.ground.heights[{1, 1}] == Approx(20));
    CHECK_THAT(notes_of(map), says("terraced"));
}

TEST_CASE_METHOD(Surveyor, "raw heights take their shape from the user, in either byte order") {
    const Heightfield ground{grid_of({60, 40}, [](glm::vec2 at) { return glm::length(at); })};
    QByteArray bytes = encode_heightmap(ground, "r16");
    put("little.r16", bytes);
    for (qsizetype i = 0; i < bytes.size(); i += 2) {
        std::swap(bytes[i], bytes[i + 1]);
    }
    put("big.RAW", bytes);
    CHECK_THROWS_WITH(read("little.r16"), says("does not say its shape"));
    CHECK_THROWS_WITH(read("little.r16", {.raw_size = {{60, 41}}}), says("not 60x41"));
    CHECK(read("big.RAW", {.raw_size = {{60, 40}}}).ground ==
          read("little.r16", {.raw_size = {{60, 40}}}).ground);
}

TEST_CASE_METHOD(
    Surveyor, "the blank border of a reprojected map is no ground, marked by alpha or not at all") {
    const QString border = GENERATE("-dstalpha", "");
    REQUIRE(run("gdal_translate -q -scale 100 160 30 90 plain.asc low.tif").status == 0);
    REQUIRE(run("gdalwarp -q -te 499980 3999980 500070 4000060 " + border + " low.tif wide.tif")
                .status == 0);
    CHECK(height_range_of(read("wide.tif").ground).x == 30.0F);
}

TEST_CASE_METHOD(Surveyor, "what holds no ground is refused with the cause") {
    const auto refusal = [&](const QByteArray& bytes, const std::string& cause) {
        put("bad", bytes);
        CHECK_THROWS_WITH(read("bad"), says("bad: ") && says(cause));
    };
    const QByteArray place = "xllcorner 0\nyllcorner 0\ncellsize 1\n";
    refusal("ncols 2\nnrows 2\n" + place + "NODATA_value 5\n5 5\n5 5\n", "no sample");
    refusal("ncols 2\nnrows 2\n" + place + "-9999 -9999\n-9999 -9999\n", "no sample");
    refusal("ncols 9000\nnrows 2\n" + place + QByteArray("1 ").repeated(18000), "8193");
    refusal(ascii_grid("xllcorner 0\nyllcorner 0\ncellsize 900000\n"), "500 km");
    refusal(ascii_grid().chopped(20), "cut off");
    refusal("<VRTDataset rasterXSize='2' rasterYSize='2'><VRTRasterBand/></VRTDataset>",
            "none of GeoTIFF");
    const Heightfield ground{grid_of({64, 64}, [](glm::vec2 at) { return glm::length(at); })};
    for (const char* const extension : {"png", "exr", "tif"}) {
        const QByteArray whole = encode_heightmap(ground, extension);
        refusal(whole.first(whole.size() / 2), "cut off");
    }
    QImage colours(2, 2, QImage::Format_RGB888);
    colours.fill(Qt::green);
    REQUIRE(colours.save(path("map.png")));
    refusal(get("map.png"), "a picture in colour");
    for (const auto& [colour, coding] :
         {std::pair(QColor(1, 138, 142), "Terrain-RGB"), {QColor(129, 20, 7), "Terrarium"}}) {
        colours.fill(colour);
        REQUIRE(colours.save(path("map.png")));
        refusal(get("map.png"), std::string("coded in colour, as ") + coding + ", so convert it");
    }
    refusal(ascii_grid(place, "113 113"), "20 heights, but it holds 21");
    refusal(ascii_grid(place, "N/A"), R"(line 7 has "N/A")");
    put("contours.dxf", "0\nSECTION\n2\nENTITIES\n");
    CHECK_THROWS_WITH(read("contours.dxf"), says("convert it") && !says("damaged"));
}

}  // namespace wend
