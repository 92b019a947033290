#include "terminal.h"

namespace wend {

TEST_CASE_METHOD(Terminal,
                 "a photo becomes a maze that is seen from above and visited in a headset",
                 "[.headset]") {
    must("maze sketch photo.png --wall-height 0.3 -o garden.wend");
    must("maze sketch photo.png -o features.json");

    // From 50 m up, a lens of 45 degrees spans 41.42 m. The walls are 2.5 m apart.
    must("render garden.wend --eye 128,50,128 --look-at 128,0,128 --size 600x600 -o top.png",
         "WEND_VALIDATE=1");
    const QImage top(path("top.png"));
    const Blocks blocks = known_maze();
    for_each_place({1, 1}, blocks.size() - 1, [&](glm::ivec2 block) {
        const glm::ivec2 at =
            300.0F + glm::vec2(block - blocks.size() / 2) * (1.25F * 600 / 41.42F);
        const QColor seen = top.pixelColor(at.x, at.y);
        CAPTURE(block.x, block.y, seen.name().toStdString());
        CHECK((seen.green() > seen.red() + 12) == (blocks[block] == Block::wall));
    });

    const Outcome visit =
        wendscape("vr garden.wend --frames 5 --quality low --move smooth --test --record walk.csv",
                  "WEND_VALIDATE=1 HEADSET_SCALE=25 \"" HEADSET "\" run \"" HEADSET "\" app");
    CAPTURE(visit.err);
    REQUIRE(visit.status == 0);
    CHECK_THAT(visit.err, !says("validation: "));
    const QByteArrayList rows = get("walk.csv").trimmed().split('\n');
    REQUIRE(rows.size() == 6);
    CHECK(rows[0] == "seconds,x,y,z,yaw_degrees,pitch_degrees,roll_degrees,unix_seconds,event");
    const QByteArrayList head = rows[5].split(',');
    const auto start =
        nlohmann::json::parse(get("features.json").toStdString())["mazes"][0]["start"];
    CHECK(std::hypot(head[1].toDouble() - start[0].get<double>(),
                     head[3].toDouble() - start[2].get<double>()) == Approx(3.0).margin(1.0));
    CHECK(head[2].toDouble() == Approx(1.6).margin(0.3));
}

TEST_CASE_METHOD(Terminal, "set gives the options of the object that it is asked about") {
    REQUIRE(wendscape("maze grid --cells 3x3 -o a.wend").status == 0);
    const QByteArray saved = get("a.wend");
    CHECK_THAT(wendscape("set --help").out, says("PROJECT") && !says("--wall-height"));
    CHECK_THAT(wendscape("set a.wend \"Grid maze\" --help").out,
               says("wendscape set") && says("--wall-height"));
    CHECK_THAT(wendscape("set a.wend weather --hour 9 --help").out, says("--cloud-cover"));
    CHECK(get("a.wend") == saved);
}

}  // namespace wend
