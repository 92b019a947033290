#include "wend/files/heightmaps.h"

#include "terminal.h"

namespace wend {

using nlohmann::json;

TEST_CASE_METHOD(Terminal,
                 "a landscape is made, filled and exported, the same on any number of threads") {
    must("new a.wend --preset island --seed 4 --size 800 --resolution 129");
    must("add a.wend mountain --at 400,300 --radius 90 --height 50 --profile linear --name Fell");
    CHECK(report("add a.wend spring --at 400,320 --flow 4").at("rivers").at(0).at("ends") == "sea");
    must("add a.wend circular --ground drape --seed 1");
    CHECK(report("check a.wend").at("problems").empty());

    for (const QString output : {"heightmap -o %1.exr", "features -o %1.json"}) {
        must("export a.wend --threads 1 --as " + output.arg("one"));
        must("export a.wend --threads 4 --as " + output.arg("four"));
    }
    CHECK(get("one.exr") == get("four.exr"));
    CHECK(get("one.json") == get("four.json"));

    const json river = json::parse(get("one.json").toStdString()).at("rivers").at(0);
    const Heightfield ground = read_heightmap(path("one.exr"), {.size = 800.0F}).ground;
    CHECK(river.at("widths").size() == river.at("points").size());
    // Its flow asks for 7 m, but no bed is narrower than 1.8 samples of 6.25 m.
    CHECK(river.at("widths").at(0) == 11.25);
    for (const json& point : river.at("points")) {
        REQUIRE(point[1].get<float>() >
                ground.height_at({point[0].get<float>(), point[2].get<float>()}) - 0.01F);
    }
}

TEST_CASE_METHOD(Terminal, "a stroke sculpts the ground along its line, and nowhere else") {
    must("new a.wend --preset flat --size 128 --resolution 65");
    must("add a.wend stroke --brush lower --radius 10 --at 30,64 --to 100,64");
    must("export a.wend --as heightmap -o a.tif");
    const Heightfield ground = read_heightmap(path("a.tif")).ground;
    CHECK(ground.height_at({80, 64}) < -1.0F);
    CHECK(ground.height_at({80, 76}) == 0.0F);
}

TEST_CASE_METHOD(Terminal, "flat land is level at zero, and earthworks are raised from it") {
    must("new a.wend --preset flat --size 64 --resolution 257");
    must("add a.wend grid --cells 3x3 --at 32,32 --style earthwork --wall 1 --wall-height 2");
    must("export a.wend --as heightmap -o a.asc");
    const Heightfield ground = read_heightmap(path("a.asc")).ground;
    CHECK(height_range_of(ground) == glm::vec2(0, 2));
    CHECK(ground.height_at({32, 32}) == 0.0F);
    CHECK(ground.height_at({27.5F, 27.5F}) == 2.0F);

    must("new b.wend --heightmap a.asc");
    must("export b.wend --as heightmap -o b.asc");
    CHECK(get("a.asc") == get("b.asc"));
}

TEST_CASE_METHOD(Terminal,
                 "a bad request of the landscape is refused with the cause, and changes nothing") {
    must("new a.wend --preset flat --resolution 17");
    put("odd.r16", QByteArray(10, 'x'));
    const auto before = contents();
    for (const auto& [words, cause] : std::vector<std::pair<QString, std::string>>{
             {"add a.wend spring --at 1025,3", "off the map"},
             {"add a.wend mountain --at -1,3", "off the map"},
             {"add a.wend stroke --at 3,3 --to 3,1025", "off the map"},
             {"add a.wend spring", "--at"},
             {"add a.wend spring --at 1,1 --flow 0", "--flow must be"},
             {"new a.wend --resolution 8194", "8193"},
             {"new a.wend --size 16001", "16000"},
             {"new a.wend --heightmap odd.r16", "does not say its shape"},
             {"new a.wend --heightmap odd.r16 --preset island", "--preset"},
             {"new a.wend --height-range 0,9", "needs --heightmap"},
             {"new photo.png", ".wend"},
             {"export a.wend --as heightmap -o a.jpg", ".r16"},
             {"export a.wend -o a.png", "--as"},
         }) {
        const Outcome outcome = wendscape(words);
        CAPTURE(words.toStdString());
        CHECK(outcome.status == 2);
        CHECK_THAT(outcome.err, says(cause));
    }
    CHECK(contents() == before);
}

}  // namespace wend
