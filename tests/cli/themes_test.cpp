#include "wend/files/themes.h"

#include "terminal.h"

namespace wend {

TEST_CASE_METHOD(Terminal, "every theme keeps the layout, and gives another picture") {
    must("new a.wend --preset hills --seed 4 --size 300 --resolution 65");
    must("add a.wend grid --cells 5x5 --seed 2 --at 150,150");
    must("add a.wend road --from 100,150 --to 150,200 --preset footpath");
    const nlohmann::json plain = report("check a.wend");
    std::set<QByteArray> pictures;
    for (const std::string_view name : builtin_theme_names) {
        CAPTURE(name);
        CHECK_THAT(wendscape("themes").out, says(std::string(name)));
        must(QString("set a.wend landscape --theme ") + name.data());
        const nlohmann::json themed = report("check a.wend");
        CHECK(themed.at("mazes") == plain.at("mazes"));
        CHECK(themed.at("roads") == plain.at("roads"));
        must("render a.wend --size 48x32 --quality low --view entrance -o a.png",
             "WEND_VALIDATE=1");
        pictures.insert(get("a.png"));
    }
    CHECK(pictures.size() == builtin_theme_names.size());
}

TEST_CASE_METHOD(Terminal, "a maze follows the theme in all that it does not set itself") {
    must("new a.wend --preset flat --size 200 --resolution 33 --theme desert --forest 0");
    must("add a.wend grid --cells 3x3 --name A");
    must(
        "add a.wend grid --cells 3x3 --name B --style hedge --wall-texture photo.png --wall-tint "
        "80ff80");
    const auto setting = [&](int maze, const char* key) {
        return report("list a.wend").at("objects").at(maze).at("settings").at(key);
    };
    CHECK(report("list a.wend").at("landscape").at("forest") == 0);
    CHECK(setting(0, "style") == "rock");
    CHECK(setting(1, "style") == "hedge");
    CHECK(setting(1, "wall-texture") == "photo.png");
    CHECK(setting(1, "wall-tint") == "#80ff80");

    must("themes winter -o cold.json");
    must("set a.wend landscape --theme cold.json");
    CHECK(setting(0, "style") == "ice");
    CHECK(setting(1, "style") == "hedge");
    must("set a.wend B --follow-theme --wall-texture none");
    CHECK(setting(1, "style") == "ice");
    CHECK(setting(1, "wall-texture").is_null());

    must("add a.wend texture photo.png --on grass --size 4");
    must("themes a.wend -o mine.json");
    CHECK(open_theme(path("mine.json")).materials.at(MaterialId::grass).size == 4.0F);

    const auto before = contents();
    check_one_line(wendscape("set a.wend landscape --theme jungle"), 2,
                   "neither a file nor one of the themes");
    check_one_line(wendscape("set a.wend A --wall-texture cold.json"), 2, "not a picture");
    check_one_line(wendscape("add a.wend texture photo.png --on lava"), 2, "--on must be");
    check_one_line(wendscape("add a.wend restyling --maze A --at 1,1 --ruin 1"), 2, "misses A");
    CHECK(contents() == before);
}

}  // namespace wend
