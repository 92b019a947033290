#include <QtEndian>

#include "terminal.h"

namespace wend {

TEST_CASE_METHOD(Terminal, "each limit is named within a cap on memory and time") {
    must("maze grid --cells 2x2 -o a.wend");
    const auto spoil = [&](const QString& name, const char* place, const nlohmann::json& value) {
        auto project = nlohmann::json::parse(get("a.wend").toStdString());
        project[nlohmann::json::json_pointer(place)] = value;
        put(name, QByteArray::fromStdString(project.dump()));
    };
    std::vector<std::string> rows(2 * 8192 + 1);
    rows.front().assign(rows.size(), '#');
    spoil("ragged.wend", "/mazes/0/layout/blocks", rows);
    rows.resize(rows.size() + 2);
    spoil("cells.wend", "/mazes/0/layout/blocks", rows);
    spoil("samples.wend", "/landscape/resolution", 8194);
    spoil("imported.wend", "/landscape/heightmap", {{"columns", 8194}, {"rows", 8194}});
    // 17 by 17 heights, by its header, that inflate to 200 MB.
    QByteArray bomb = qCompress(QByteArray(200'000'000, 0), 1);
    qToBigEndian<quint32>(4 * 17 * 17, bomb.data());
    spoil("bomb.wend", "/landscape/heightmap",
          {{"columns", 17},
           {"rows", 17},
           {"spacing", 1},
           {"heights", bomb.toBase64().toStdString()}});
    put("deep.wend", QByteArray(10'000'000, '['));
    put("vast.wend", "{");
    REQUIRE(QFile::resize(path("vast.wend"), (1LL << 30) + 1));
    put("vast.pgm", "P5 16385 16385 255 ");
    put("vast.asc", "ncols 8194\nnrows 8194\nxllcorner 0\nyllcorner 0\ncellsize 1\n1 2 3\n");

    const std::vector<std::pair<QString, std::string>> cases{
        {"maze sketch vast.pgm -o b.wend", "256 megapixels"},
        {"maze grid --mask vast.pgm -o b.wend", "256 megapixels"},
        {"maze grid --cells 8193x8193 -o b.png", "8192"},
        {"check cells.wend", "from 3 to 16385"},
        {"check ragged.wend", "blocks[1]"},
        {"maze grid --cells 8192x8192 -o b.glb", "4000 m"},
        {"add a.wend grid --cells 8192x8192", "4000 m"},
        {"add a.wend circular --radius 2001", "2000 m"},
        {"add a.wend freestyle --area 4001x20", "4000 m"},
        {"new b.wend --resolution 8194", "8193"},
        {"new b.wend --heightmap vast.asc", "8193"},
        {"check samples.wend", "8193"},
        {"check imported.wend", "8193"},
        {"check bomb.wend", "289 packed heights"},
        {"maze grid --cells 200x200 --count 1000 -o b.pdf", "16 million cells"},
        {"check vast.wend", "1 GiB"},
        {"check deep.wend", "limit of 64"},
    };
    for (const auto& [words, limit] : cases) {
        CAPTURE(words.toStdString());
        check_one_line(wendscape(words, MEMORY_CAP " prlimit --cpu=2"), 2, limit);
    }
}

TEST_CASE_METHOD(Terminal,
                 "a maze that stands, but has too many walls to mesh, is refused as a model") {
    must("maze grid --cells 700x700 --style stone --seed 1 -o a.wend");
    for (const char* const words :
         {"maze grid --cells 1599x1599 -o b.glb", "render a.wend -o b.png",
          "export a.wend --as obj -o b.obj", "export a.wend --as unity -o b"}) {
        CAPTURE(words);
        check_one_line(wendscape(words), 2, "limit of 1800000 corners");
    }
    CHECK(report("check a.wend", 1).at("problems").at(0).at("kind") == "too-large");
}

}  // namespace wend
