#include "support/gltf_samples.h"
#include "terminal.h"

namespace wend {
namespace {

TEST_CASE_METHOD(
    Terminal, "a script dresses a maze, changes one prop of a rule, and lays the maze out again") {
    const auto props = [&] {
        must("export a.wend --as features -o a.json");
        return nlohmann::json::parse(get("a.json").toStdString()).at("props");
    };
    must("new a.wend --preset flat --size 200 --resolution 33");
    must("add a.wend grid --cells 6x6 --seed 2 --name M --at 100,100");
    const int dead_ends = report(
                              "add a.wend prop --name Loot --model empty --maze M --on dead-ends "
                              "--tag loot=gold --tag n=a=b")
                              .at("mazes")
                              .at(0)
                              .at("dead_ends");
    const nlohmann::json first = props().at(0);
    CHECK(std::ssize(props()) == dead_ends);
    CHECK(first.at("tags") == nlohmann::json{{"loot", "gold"}, {"n", "a=b"}});

    must(QString("set a.wend Loot --untag n --except %1,%2")
             .arg(first.at("at")[0].get<double>())
             .arg(first.at("at")[2].get<double>()));
    CHECK(std::ssize(props()) == dead_ends - 1);
    must("set a.wend Loot --no-exceptions --model chest");
    CHECK(report("set a.wend M --seed 9").at("mazes").at(0).at("dead_ends") == props().size());
    must("remove a.wend M");
    CHECK(report("list a.wend").at("objects").empty());

    put("sign.gltf", text_of(square_gltf()));
    must("add a.wend prop --model sign.gltf --at 20,30 --height 2.5 --rotate 45");
    REQUIRE(QFile::remove(path("sign.gltf")));
    must("add a.wend prop --model sign.gltf --at 30,30");
    CHECK(props().at(0).at("height") == 2.5);
    CHECK(props().at(1).at("height") == 1);

    put("cut.glb", "glTF");
    const auto before = contents();
    for (const auto& [words, cause] : std::initializer_list<std::pair<const char*, const char*>>{
             {"--model cut.glb --at 9,9", "cut.glb: the model is cut off"},
             {"--model sofa --at 9,9", "one of arch, gate"},
             {"--model urn", "Say where"},
             {"--model urn --at 9,9 --on goal", "Say where"},
             {"--model urn --at 9,9 --share 0.5", "--share is for a rule"},
             {"--model urn --on goal --maze sign", "is not a maze"},
             {"--model urn --at 9,900", "off the map"},
             {"--model urn --at 9,9 --tag gold", "KEY=VALUE"}}) {
        check_one_line(wendscape(QString("add a.wend prop ") + words), 2, cause);
    }
    CHECK(contents() == before);
}

}  // namespace
}  // namespace wend
