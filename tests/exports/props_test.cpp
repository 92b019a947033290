#include <QtEndian>

#include "wend/files/models.h"

#include "dock.h"
#include "support/dressing.h"
#include "support/gardens.h"
#include "support/gltf_samples.h"

namespace wend {
namespace {

TEST_CASE_METHOD(Dock, "every prop is exported in a valid model, with its tags and its light") {
    Project project = small_garden();
    for (std::size_t i = 0; i < builtin_prop_names.size(); ++i) {
        project = with_added(
            project, Prop{.model = static_cast<BuiltinProp>(i), .shape = {{10 + 12 * i, 20}}});
    }
    put("own.gltf", text_of(square_gltf()));
    project = with_added(project, Prop{.name = "Own",
                                       .model = wend::read_model(path("own.gltf")),
                                       .shape = {{30, 60}, 90, 3}});
    Prop chests = rule_of(BuiltinProp::chest, PropRule::Place::dead_ends);
    chests.tags = {{"loot", "gold"}};
    project = with_added(with_added(project, chests),
                         Marker{.name = "Spawn", .shape = {{9, 9}}, .tags = {{"team", "\"red\""}}});
    const World world = build_world(project);
    const auto dead_ends = static_cast<std::size_t>(world.sites.front().survey->dead_ends);

    send(world, Target::glb, "a.glb");
    validate("a.glb");
    const nlohmann::json gltf = json_in_glb(get("a.glb"));
    std::multiset<int> looted;
    int lights = 0;
    for (const nlohmann::json& node : gltf.at("nodes")) {
        if (node.value("/extras/loot"_json_pointer, "") == "gold") {
            looted.insert(node.at("mesh").get<int>());
        }
        lights += node.contains("/extensions/KHR_lights_punctual/light"_json_pointer) ? 1 : 0;
        CHECK((node.at("name") == "Spawn") ==
              (node.value("/extras/team"_json_pointer, "") == "\"red\""));
    }
    REQUIRE(looted.size() == dead_ends);
    CHECK(looted.count(*looted.begin()) == dead_ends);
    CHECK(lights == 3);  // The third is the sun.

    const auto [low, high] = box_of(read_model("a.glb").triangles_of("Own"));
    CHECK(glm::distance(low, {30, 0, 60}) < 1e-3F);
    CHECK(glm::distance(high, {30, 3, 63}) < 1e-3F);

    send(world, Target::features, "a.json");
    const nlohmann::json features = nlohmann::json::parse(get("a.json").toStdString());
    CHECK(features.at("props").size() == builtin_prop_names.size() + 1 + dead_ends);
    CHECK(features.at("props").back().at("tags") == nlohmann::json{{"loot", "gold"}});
    CHECK(features.at("props").at(builtin_prop_names.size()) ==
          nlohmann::json::parse(
              R"({"name": "Own", "model": "own.gltf", "at": [30, 0, 60], "yaw_degrees": 90,
                                    "height": 3, "tags": {}})"));
    CHECK(features.at("markers").at(0).at("tags").at("team") == "\"red\"");

    send(world, Target::obj, "a.obj");
    CHECK_THAT(get("a.mtl").toStdString(), says("newmtl own____red"));
    send(world, Target::unreal, "unreal");
    validate("unreal/model.glb");
    CHECK(get("unreal/model.glb").contains("UCX_Fountain_00"));
}

}  // namespace
}  // namespace wend
