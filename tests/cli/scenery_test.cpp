#include "terminal.h"

namespace wend {

using nlohmann::json;

TEST_CASE_METHOD(Terminal, "a road is added and exported, the same on any number of threads") {
    must("new a.wend --preset hills --seed 4 --size 600 --resolution 151");
    const json added = report(
                           "add a.wend road --from 100,100 --via 300,380 --to 500,200 --preset "
                           "footpath --width 3 --name Way")
                           .at("roads")
                           .at(0);
    CHECK(added.at("built") == true);
    CHECK(added.at("steepest_percent") <= 18.0);
    must("export a.wend --threads 1 --as features -o one.json");
    must("export a.wend --threads 4 --as features -o four.json");
    CHECK(get("one.json") == get("four.json"));

    const json features = json::parse(get("one.json").toStdString());
    const json& road = features.at("roads").at(0);
    CHECK(road.at("name") == "Way");
    CHECK(road.at("width") == 3.0);
    CHECK(road.at("kinds").size() == road.at("points").size());
    CHECK(road.at("points").back().at(0) == 500.0);
    CHECK(features.at("trees").size() > 100);
}

TEST_CASE_METHOD(Terminal,
                 "an impossible road gives status 1 and the limit to relax, and changes nothing") {
    must("new a.wend --preset flat --size 300 --resolution 101 --sea-level -0.5");
    must("add a.wend stroke --brush lower --radius 20 --at 150,0 --to 150,300");
    const auto before = contents();
    const Outcome outcome =
        wendscape("add a.wend road --from 30,150 --to 270,150 --no-bridges --no-tunnels");
    CHECK(outcome.status == 1);
    CHECK_THAT(outcome.err, says("No road reaches 270,150") && says("Allow bridges"));
    for (const auto& [words, cause] : std::vector<std::pair<QString, std::string>>{
             {"road --from 30,150", "--to"},
             {"road --from 30,150 --to 301,150", "off the map"},
             {"road --from 30,150 --to 90,150 --via nan,4", "--via must be"},
             {"road --from 30,150 --to 90,150 --max-grade 0", "--max-grade must be"},
             {"road --connect-entrances", "two mazes"},
             {"waves", "--at"},
             {"weather --hour 25", "--hour must be"}}) {
        const Outcome refused = wendscape("add a.wend " + words);
        CHECK(refused.status == 2);
        CHECK_THAT(refused.err, says(cause));
    }
    CHECK(contents() == before);
}

TEST_CASE_METHOD(Terminal, "a marker is a viewpoint, and the weather is kept or overruled") {
    must("new a.wend --preset hills --seed 1 --size 300 --resolution 65");
    must("add a.wend marker --name Top --at 150,150 --yaw 90");
    const QString render = "render a.wend --size 48x32 --quality low --marker Top ";
    must(render + "--hour 6 -o early.png");
    must(render + "-o usual.png");
    must("add a.wend weather --hour 6");
    must(render + "-o kept.png");
    CHECK(get("early.png") != get("usual.png"));
    CHECK(get("early.png") == get("kept.png"));
    CHECK_THAT(wendscape("render a.wend --marker Bottom -o b.png").err, says("no marker named"));

    must("export a.wend --as features -o a.json");
    const json marker = json::parse(get("a.json").toStdString()).at("markers").at(0);
    CHECK(marker.at("name") == "Top");
    CHECK(marker.at("yaw_degrees") == 90.0);
}

}  // namespace wend
