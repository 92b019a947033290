// `list`, `set` and `remove`.

#include "terminal.h"

namespace wend {
namespace {

using nlohmann::json;

class Park : public Terminal {
public:
    Park() {
        must("new a.wend --preset flat --size 300 --resolution 101 --forest 0");
        must("add a.wend grid --name West --cells 6x6 --seed 1 --at 90,150");
        must("add a.wend circular --name East --radius 10 --seed 1 --at 210,150");
    }

    [[nodiscard]] json object(const std::string& name) const {
        const json objects = report("list a.wend").at("objects");
        const auto found =
            std::ranges::find_if(objects, [&](const json& any) { return any.at("name") == name; });
        REQUIRE(found != objects.end());
        return *found;
    }

    /// Metres from the start of the first maze to the nearest point of any road.
    [[nodiscard]] float gap_at_the_door() const {
        must("export a.wend --as features -o features.json");
        const json features = json::parse(get("features.json").toStdString());
        const auto on_map = [](const json& at) {
            return glm::vec2(at.at(0).get<float>(), at.at(2).get<float>());
        };
        float gap = 1e9F;
        for (const json& road : features.at("roads")) {
            for (const json& point : road.at("points")) {
                gap = std::min(gap, glm::distance(on_map(point),
                                                  on_map(features.at("mazes").at(0).at("start"))));
            }
        }
        return gap;
    }
};

}  // namespace

TEST_CASE_METHOD(Park, "every kind is listed, changed in one setting alone, and removed") {
    const auto [added, key, value] = GENERATE(table<QString, std::string, double>({
        {"mountain --at 40,40 --radius 20 --height 9", "height", 5.0},
        {"spring --at 40,40 --flow 1", "flow", 0.5},
        {"waves --at 40,40 --speed 3", "height", 0.25},
        {"marker --at 40,40", "yaw", 90.0},
        {"road --preset footpath --from 20,20 --via 100,40 --to 200,20", "width", 3.0},
        {"grid --at 150,60 --cells 4x5 --seed 2 --style stone", "wall-height", 1.5},
        {"circular --at 150,60 --radius 9 --seed 2", "rotate", 30.0},
        {"freestyle --at 150,60 --area 20x16 --seed 2", "wall-height", 1.5},
        {"sketch photo.png --at 150,60", "rotate", 30.0},
    }));
    CAPTURE(added.toStdString());
    const QByteArray before = get("a.wend");
    REQUIRE(wendscape("add a.wend " + added + " --name Thing").status == 0);
    json expected = object("Thing");
    CHECK(expected.at("kind") == added.section(' ', 0, 0).toStdString());

    REQUIRE(wendscape(QString::fromStdString(fmt::format("set a.wend Thing --{} {}", key, value)))
                .status == 0);
    expected["settings"].at(key) = value;
    CHECK(object("Thing") == expected);

    must("remove a.wend Thing");
    CHECK(get("a.wend") == before);
}

TEST_CASE_METHOD(Park, "a maze is listed with the ends, the text and the corners it was given") {
    CHECK_FALSE(object("West").at("settings").contains("start"));
    REQUIRE(wendscape("add a.wend grid --name Word --at 150,60 --seed 1 --text L --cells 9x9 "
                      "--start 0,0.5 --goal 0.75,1")
                .status == 0);
    CHECK_THAT(wendscape("list a.wend").out, says(R"( --text "L" --start 0,0.5 --goal 0.75,1 )"));
    const json settings = object("Word").at("settings");
    CHECK(settings.at("text") == "L");
    CHECK(settings.at("start") == json::array({0.0, 0.5}));
    CHECK(settings.at("goal") == json::array({0.75, 1.0}));

    REQUIRE(wendscape("set a.wend Word --mask photo.png --cells 20x20").status == 0);
    CHECK_FALSE(object("Word").at("settings").contains("text"));

    REQUIRE(wendscape("maze sketch photo.png --corners 0,0,1,0,1,1,0,1 -o b.wend").status == 0);
    CHECK_THAT(wendscape("list b.wend").out, says(" --corners 0,0,1,0,1,1,0,1 "));
}

TEST_CASE_METHOD(Park, "a road stays at its door whatever a script does to the maze or the map") {
    must("add a.wend road --connect-entrances --preset footpath");
    const float gap = gap_at_the_door();
    REQUIRE(gap < 3.0F);
    // Before a draped maze the road stops 2.84 squares of 3 m short, and is paved on from there.
    for (const auto& [change, more] :
         std::vector<std::pair<const char*, float>>{{"West --seed 8", 1.0F},
                                                    {"West --rotate 130 --at 70,100", 1.0F},
                                                    {"West --cells 9x4", 1.0F},
                                                    {"West --ground drape", 8.5F},
                                                    {"West --ground level", 1.0F},
                                                    {"landscape --size 600", 1.0F},
                                                    {"landscape --size 200", 1.0F},
                                                    {"landscape --size 100", 1.0F}}) {
        CAPTURE(change);
        CHECK(report(QString("set a.wend ") + change).at("problems").empty());
        CHECK(gap_at_the_door() < gap + more);
    }
}

TEST_CASE_METHOD(Park, "moving a goal moves no wall, and the weather can be set") {
    json file = json::parse(get("a.wend").toStdString());
    json& row = file["mazes"][0]["layout"]["blocks"][5];
    row = "#...........#";
    put("a.wend", QByteArray::fromStdString(file.dump()));
    must("set a.wend West --goal 0.6,0.42");
    must("set a.wend weather --hour 9");
    const json changed = json::parse(get("a.wend").toStdString());
    CHECK(changed["mazes"][0]["layout"] == file["mazes"][0]["layout"]);
    CHECK(changed["mazes"][0]["goal"][0].get<double>() == Approx(0.6).margin(0.1));
    CHECK(changed["weather"]["hour"] == 9.0);
}

TEST_CASE_METHOD(Park,
                 "a change that cannot be made is refused with the cause, and nothing is lost") {
    must("add a.wend marker --name Lookout --at 20,20");
    const auto before = contents();
    for (const auto& [words, cause] : std::vector<std::pair<QString, std::string>>{
             {"set a.wend North --seed 1", R"(no object named "North")"},
             {"remove a.wend North", R"(no object named "North")"},
             {"set a.wend West --flow 3", "--flow"},
             {"set a.wend West --name East", "taken"},
             {"set a.wend Lookout --at 900,20", "off the map"},
             {"set a.wend landscape --size 0", "--size must be"}}) {
        CAPTURE(words.toStdString());
        check_one_line(wendscape(words), 2, cause);
    }
    CHECK(contents() == before);
}

}  // namespace wend
