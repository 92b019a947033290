#include <QRegularExpression>

#include <nlohmann/json.hpp>

#include "terminal.h"

namespace wend {
namespace {

double figure_after(const std::string& text, const QString& label) {
    const auto found =
        QRegularExpression(label + R"(\s*[:=]\s*(-?[\d.]+))").match(QString::fromStdString(text));
    INFO(label.toStdString() << '\n' << text);
    REQUIRE(found.hasMatch());
    return found.captured(1).toDouble();
}

/// Runs Debian's Python, which has the readers, and returns what it prints.
nlohmann::json from_python(const Scratch& folder, const QByteArray& script) {
    folder.put("read.py", "import json\n" + script);
    const Outcome outcome = folder.run("/usr/bin/python3 read.py");
    INFO(outcome.err);
    REQUIRE(outcome.status == 0);
    return nlohmann::json::parse(outcome.out);
}

TEST_CASE_METHOD(Terminal,
                 "ADMesh finds each kind of maze one watertight solid of the size asked for") {
    for (const QString kind : {"grid --crossings 4 --rooms 1 --outer-height 4",
                               "grid --tiling hex --crossings 3 --braid 1",
                               "grid --tiling triangle --text O", "circular --pattern classical",
                               "circular", "freestyle --area 20x20", "sketch photo.png"}) {
        CAPTURE(kind.toStdString());
        must("maze " + kind + " --seed 3 --size 120 --base 3 -o maze.stl");
        const std::string report = run("admesh maze.stl").out;
        CHECK(std::max(figure_after(report, "Max X"), figure_after(report, "Max Y")) ==
              Approx(120.0));
        CHECK(figure_after(report, "Min Z") == 0.0);
        CHECK(figure_after(report, "Max Z") > 4.0);
        CHECK(figure_after(report, "Number of parts") == 1);
        CHECK(figure_after(report, "Volume") > 0.0);
        for (const char* const fault :
             {"Total disconnected facets", "Degenerate facets", "Edges fixed", "Facets added",
              "Facets reversed", "Backwards edges"}) {
            CHECK(figure_after(report, fault) == 0);
        }
    }
}

TEST_CASE_METHOD(Terminal, "ezdxf reads a drawing in metres, with north up, on layers") {
    const nlohmann::json maze =
        report("maze grid --cells 10x6 --crossings 1 --start 0,0 --seed 1 -o maze.dxf")["mazes"][0];
    const nlohmann::json read = from_python(*this, R"(
import ezdxf, ezdxf.bbox, math
doc = ezdxf.readfile("maze.dxf")
layers = doc.modelspace().groupby("layer")
route = list(layers["solution"][0].vertices())
print(json.dumps({"errors": len(doc.audit().errors), "units": doc.units, "layers": sorted(layers),
    "size": list(ezdxf.bbox.extents(layers["walls"]).size), "closed": all(e.closed for e in layers["walls"]),
    "start": list(layers["start"][0].dxf.location), "route": sum(map(math.dist, route, route[1:]))}))
)");
    CHECK(read["errors"] == 0);
    CHECK(read["units"] == 6);
    CHECK(read["layers"] == nlohmann::json{"centre-lines", "crossings", "goal", "outline",
                                           "solution", "start", "walls"});
    CHECK(read["size"] == nlohmann::json{25.5, 15.5, 0.0});
    CHECK(read["closed"] == true);
    CHECK(read["start"][0] < -11.0);
    CHECK(read["start"][1] > 6.0);
    CHECK(read["route"].get<double>() == Approx(maze["route_m"].get<double>()));
}

TEST_CASE_METHOD(Terminal, "other readers find a maze at its place on the Earth") {
    must("new field.wend --preset flat --size 200 --resolution 65");
    must(
        "add field.wend grid --cells 4x4 --at 100,50 --start 0.6,0.6 --seed 1 --name \"Maize & "
        "<more>\"");
    must("add field.wend road --from 20,150 --to 180,150");
    check_one_line(wendscape("export field.wend --as geo -o field.kml"), 2, "--origin");
    check_one_line(wendscape("export field.wend --as geo --origin 120,50 -o field.kml"), 2,
                   "latitude and then a longitude");

    // The start is 101.25 m east and 51.25 m south. These are the metres in a degree at 60° north.
    const double latitude = 60.0 - 51.25 / 111'412.3;
    const double longitude = -1.5 + 101.25 / 55'800.0;
    for (const QString format : {"kml", "gpx"}) {
        must("export field.wend --as geo --origin \"60°N, 1.5°W\" -o field." + format);
        const Outcome read =
            run(QString("gpsbabel -w -t -i %1 -f field.%1 -o geojson -F read.json").arg(format));
        REQUIRE(read.status == 0);
        const nlohmann::json features =
            nlohmann::json::parse(get("read.json").toStdString())["features"];
        const auto is_start = [&](const nlohmann::json& feature) {
            const nlohmann::json& at = feature["geometry"]["coordinates"];
            return at[0].is_number() &&
                   std::hypot(at[0].get<double>() - longitude, at[1].get<double>() - latitude) <
                       2e-7 &&
                   feature["properties"]["name"].get<std::string>().starts_with("Maize & <more>");
        };
        CHECK(std::ranges::count_if(features, is_start) == 1);
        CHECK(features.size() >= 7);
    }

    must("export field.wend --as geo --origin 60,-1.5 -o field.geojson");
    const nlohmann::json read = from_python(*this, R"(
import geojson
park = geojson.load(open("field.geojson"))
print(json.dumps({"valid": park.is_valid, "layers": {f.properties["layer"]: f.geometry for f in park.features}}))
)");
    CHECK(read["valid"] == true);
    CHECK(read["layers"]["walls"]["type"] == "Polygon");
    CHECK(read["layers"]["centre-lines"]["type"] == "LineString");
    CHECK(read["layers"]["roads"]["type"] == "LineString");
    CHECK(read["layers"]["start"]["coordinates"][1].get<double>() ==
          Approx(latitude).epsilon(0).margin(1e-6));
}

TEST_CASE_METHOD(Terminal, "a heightmap's place on the Earth is kept, however its file lay") {
    must("new flat.wend --preset flat --size 200 --resolution 65");
    must("export flat.wend --as heightmap -o bare.tif");
    REQUIRE(run("gdal_translate -q -a_srs EPSG:32610 -a_ullr 499998.4375 4200001.5625 500201.5625 "
                "4199798.4375 bare.tif north-up.tif")
                .status == 0);
    REQUIRE(run("gdal_translate -q -a_srs EPSG:32610 -a_ullr 499998.4375 4199798.4375 500201.5625 "
                "4200001.5625 bare.tif south-up.tif")
                .status == 0);
    for (const QString name : {"north-up.tif", "south-up.tif"}) {
        must("new real.wend --heightmap " + name + " --resolution 129");
        must("add real.wend grid --cells 4x4 --at 100,50 --start 0.6,0.6 --seed 1");
        must("export real.wend --as geo -o real.geojson");
        const std::string start = run("ogr2ogr -t_srs EPSG:32610 -where \"layer='start'\" -f "
                                      "GeoJSON /vsistdout/ real.geojson")
                                      .out;
        const nlohmann::json at =
            nlohmann::json::parse(start)["features"][0]["geometry"]["coordinates"];
        CHECK(std::hypot(at[0].get<double>() - 500'101.25, at[1].get<double>() - 4'199'948.75) <
              0.01);

        must("export real.wend --as heightmap -o again.tif");
        const nlohmann::json info = nlohmann::json::parse(run("gdalinfo -json again.tif").out);
        CHECK_THAT(info["coordinateSystem"]["wkt"].get<std::string>(), says("UTM zone 10N"));
        CHECK(info["cornerCoordinates"]["center"] == nlohmann::json{500'100.0, 4'199'900.0});
        CHECK(info["geoTransform"][5] == -1.5625);
    }
    check_one_line(wendscape("export real.wend --as geo --origin 1,2 -o real.kml"), 2,
                   "give no origin");
}

TEST_CASE_METHOD(Terminal, "one run writes a book and its JSON, whose graph has two levels") {
    must("maze grid --tiling hex --crossings 3 --count 2 --seed 5 -o book.pdf -o book.json");
    CHECK(figure_after(run("pdfinfo book.pdf").out, "Pages") == 4);
    const nlohmann::json mazes = nlohmann::json::parse(get("book.json").toStdString())["mazes"];
    REQUIRE(mazes.size() == 2);
    for (const nlohmann::json& maze : mazes) {
        const nlohmann::json& nodes = maze["graph"]["nodes"];
        CHECK(maze["graph"]["edges"].size() + 1 == nodes.size());
        CHECK(maze["crossings"].size() == 3);
        CHECK(std::ranges::count_if(
                  nodes, [](const nlohmann::json& node) { return node[1] == 2.25; }) == 6);
    }
}

TEST_CASE_METHOD(Terminal, "the JSON of a rising book has the book's own mazes, in its order") {
    const nlohmann::json book =
        report("maze grid --cells 12x12 --count 3 --rising --seed 1 -o book.json")["mazes"];
    const nlohmann::json mazes = nlohmann::json::parse(get("book.json").toStdString())["mazes"];
    for (std::size_t page = 0; page < 3; ++page) {
        CHECK(mazes[page]["seed"] == book[page]["seed"]);
    }
    check_one_line(wendscape("maze circular --pattern classical --count 3 -o book.pdf"), 2,
                   "the same maze");
}

TEST_CASE_METHOD(Terminal, "a labyrinth of any size has no decision") {
    for (const QString radius : {"6", "8.5", "11", "16", "20.5 --wall 2"}) {
        CHECK(report("maze circular --pattern classical -o a.wend --radius " +
                     radius)["mazes"][0]["decisions"] == 0);
    }
}

TEST_CASE_METHOD(Terminal, "steps that a slope makes too steep are a problem") {
    must(
        "new hill.wend --preset hills --size 256 --resolution 129 --seed 4 --height 22 --forest 0");
    CHECK(
        wendscape("add hill.wend grid --crossings 5 --seed 1 --ground drape --at 180,70").status ==
        0);
    CHECK(report("check hill.wend", 1)["problems"][0]["kind"] == "too-steep");
    CHECK(report("check hill.wend --fix")["problems"].empty());
}

TEST_CASE_METHOD(Terminal, "each new kind of maze is saved whole") {
    for (const QString kind :
         {"grid --crossings 3 --rooms 2", "grid --tiling hex --crossings 3 --text A",
          "grid --tiling triangle --rooms 1", "circular --pattern classical"}) {
        const nlohmann::json made = report("maze " + kind + " --seed 2 -o maze.wend");
        CHECK(report("check maze.wend")["mazes"] == made["mazes"]);
    }
    must("maze grid --crossings 1 --rooms 2 --seed 2 -o maze.wend");
    must("add maze.wend prop --model fountain --maze \"Grid maze\" --on rooms");
    must("export maze.wend --as features -o maze.json");
    CHECK(nlohmann::json::parse(get("maze.json").toStdString())["props"].size() == 2);

    nlohmann::json file = nlohmann::json::parse(get("maze.wend").toStdString());
    file["mazes"][0]["layout"]["crossings"][0]["column"] = 0;
    put("broken.wend", QByteArray::fromStdString(file.dump()));
    check_one_line(wendscape("check broken.wend"), 2, "mazes[0].layout.crossings");

    CHECK(wendscape("set maze.wend \"Grid maze\" --corridor 1").status == 0);
    CHECK(report("check maze.wend", 1)["problems"][0]["kind"] == "steep-steps");
    CHECK(report("check maze.wend --fix")["problems"].empty());
}

}  // namespace
}  // namespace wend
