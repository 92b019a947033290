#include <QRegularExpression>

#include <nlohmann/json.hpp>

#include "wend/base/random.h"
#include "wend/world/body.h"

#include "dock.h"
#include "support/gardens.h"
#include "support/roadscapes.h"

namespace wend {
namespace {

using nlohmann::json;

json json_of(glm::vec3 point) {
    return {point.x, point.y, point.z};
}

json json_of(const std::vector<glm::vec3>& line) {
    json points = json::array();
    for (const glm::vec3 point : line) {
        points.push_back(json_of(point));
    }
    return points;
}

/// A woven maze on either side of a ridge, with a road between them through a tunnel.
World woven_park() {
    constexpr float spacing = 1.937F;
    Project project{landscape_of({grid_of({151, 71},
                                          [](glm::vec2 sample) {
                                              const glm::vec2 at = sample * spacing;
                                              return 0.02F * at.x +
                                                     0.5F * std::sin(0.11F * at.x) *
                                                         std::sin(0.07F * at.y) +
                                                     45.0F * plateau(at.x - 145.0F, 4, 36);
                                          }),
                                  spacing})};
    project.landscape.cover.forest = 0.1F;
    for (const Tiling tiling : {Tiling::square, Tiling::hex}) {
        const bool is_first = tiling == Tiling::square;
        const GridRecipe recipe{.cells = {is_first ? 9 : 7, 7},
                                .algorithm = Algorithm::backtracker,
                                .tiling = tiling,
                                .crossings = 3};
        project =
            with_added(project, laid_out({.name = "A \"maze\": 1/2",
                                          .placement = {{is_first ? 45.0F : 245.0F, 40.0F}, 23.0F},
                                          .design = GridDesign{recipe},
                                          .seed = 4,
                                          .difficulty = Difficulty::hard}));
    }
    project = with_added(project, Road{.shape = {.stops = {{80, 100}, {210, 100}}}});
    project = with_added(
        project,
        Marker{.name = "Lookout", .shape = {{20, 110}, 90}, .tags = {{"two words", "é\n\"x\""}}});
    project = with_added(project, DugLake{.shape = {{250, 110}, 12.0F}});
    project = with_added(project, Prop{.model = BuiltinProp::chest,
                                       .rule = PropRule{.on = PropRule::Place::dead_ends},
                                       .tags = {{"loot", "gold"}}});
    return build_world(project);
}

json plan_for(const World& world) {
    json plan{{"scene", "res://levels/one/main.tscn"}};
    for (const Site& site : world.sites) {
        const std::vector<glm::vec3> route =
            site.line_to_world(subdivided(site.survey->route, 1.0F));
        REQUIRE(std::ranges::any_of(route,
                                    [&](glm::vec3 point) { return point.y > site.level + 2.2F; }));
        plan["walks"].push_back(json_of(route));
        plan["queries"].push_back(json_of({route.front(), route.back()}));
    }
    std::vector<glm::vec3> road;
    const Roadway& way = world.roads.at(0).ways[0];
    REQUIRE(figures_of({&way, 1}).counts[static_cast<std::size_t>(Structure::tunnel)] == 1);
    std::ranges::transform(way.stations, std::back_inserter(road),
                           [](const Station& station) { return station.offset(0.0F); });
    plan["walks"].push_back(json_of(road));
    plan["queries"].push_back(json_of({road.front(), road.back()}));

    // These two cannot be walked, as one leads into deep water and the other off the map.
    REQUIRE(world.wading_depth_at({250, 110}) > 1.5F);
    plan["walks"].push_back(json_of({feet_at(world, {250, 92}), feet_at(world, {250, 107})}));
    plan["walks"].push_back(json_of({feet_at(world, {3, 80}), {-2.0F, 0.0F, 80.0F}}));

    // The ground is open at the tunnel's mouths, so the points keep off the road.
    for (Random random(1); plan["points"].size() < 1000;) {
        const float x = random.unit();
        if (const glm::vec2 point = glm::vec2(x, random.unit()) * world.ground().bounds().size();
            !world.land->roads().nearest(point, 1.0F)) {
            plan["points"].push_back(json_of(feet_at(world, point)));
        }
    }
    return plan;
}

TEST_CASE_METHOD(Dock,
                 "in Godot itself an export imports cleanly, and can be played and navigated") {
    const World world = woven_park();
    const json plan = plan_for(world);
    REQUIRE(QDir(path(".")).mkpath("levels"));
    put("project.godot", "config_version=5\n");
    put("plan.json", QByteArray::fromStdString(plan.dump()));
    REQUIRE(QFile::copy(GODOT_WALK, path("walk.gd")));

    // The artist adds to the scene round the landscape, and then exports again.
    const Export order{.target = Target::godot, .path = path("levels/one"), .playable = true};
    write_export(build_world(small_garden()), order);
    put("levels/one/main.tscn",
        get("levels/one/main.tscn") + "\n[node name=\"Mine\" type=\"Node\" parent=\".\"]\n");
    CHECK(write_export(world, order).warnings.empty());
    REQUIRE(QFile::remove(path("levels/one/project.godot")));

    const auto godot = [&](const QString& arguments) {
        const Outcome outcome =
            run("env XDG_DATA_HOME=" + path(".data") + " XDG_CONFIG_HOME=" + path(".config") +
                " \"" GODOT "\" --headless --path . " + arguments);
        INFO(outcome.out << outcome.err);
        REQUIRE(outcome.status == 0);
        REQUIRE(!QString::fromStdString(outcome.out + outcome.err)
                     .contains(QRegularExpression("ERROR|WARNING")));
        return outcome.out;
    };
    godot("--import");
    const std::string printed = godot("--fixed-fps 60 -s walk.gd");
    const json found = json::parse(printed.substr(printed.find("FOUND ") + 6));

    for (std::size_t i = 0; i < 1000; ++i) {
        REQUIRE(found["heights"][i].get<float>() ==
                Approx(plan["points"][i][1].get<float>()).epsilon(0).margin(0.05));
    }
    for (std::size_t i = 0; i < 3; ++i) {
        CAPTURE(i);
        CHECK(found["walks"][i]["reached"] == plan["walks"][i].size());
        CHECK(found["walks"][i]["off"] < 0.25);
        const float ours =
            i < 2 ? length_of(world.sites[i].survey->route) : world.roads[0].ways[0].length();
        CHECK(found["routes"][i]["short"] < 0.3);
        CHECK(found["routes"][i]["length"].get<float>() == Approx(ours).epsilon(0.1));
    }
    REQUIRE(found["finished"].size() == 1);
    CHECK(found["walks"][3]["reached"] == 1);
    CHECK(found["walks"][4]["reached"] == 1);
    CHECK(found["finished"][0].get<float>() ==
          Approx(length_of(world.sites[0].survey->route) / 2.5F).epsilon(0.15));

    const json& groups = found["groups"];
    CHECK(groups["start"].size() == 2);
    CHECK(groups["entrance"].size() == 4);
    CHECK(groups["goal"][0]["type"] == "Area3D");
    CHECK(groups["goal"][0]["tags"]["maze"] == "A \"maze\": 1/2");
    CHECK(groups["marker"][0]["tags"] == json{{"two words", "é\n\"x\""}});
    CHECK(groups["prop"].size() == world.props->all().size());
    CHECK(groups["prop"].at(0)["tags"]["loot"] == "gold");
    CHECK(found["multimeshes"] > 3);
    CHECK(found["has_own_node"] == true);
}

}  // namespace
}  // namespace wend
