#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QtEndian>
#include <set>

#include "wend/baking/ground_sampling.h"
#include "wend/exports/heightmap.h"
#include "wend/exports/model.h"

#include "dock.h"
#include "project/specimens.h"
#include "support/gardens.h"
#include "support/roadscapes.h"

namespace wend {
namespace {

using Triangles = std::vector<Imported::Triangle>;

/// The edges that are not gone along as often one way as the other, by their middles.
std::vector<glm::vec3> open_edges_of(const Triangles& triangles) {
    constexpr float tolerance = 3e-4F;
    PointIndex<std::size_t> index(0.1F);
    std::vector<glm::vec3> points;
    const auto number_of = [&](glm::vec3 point) {
        std::size_t number = points.size();
        index.for_each_near({point.x, point.z}, tolerance, [&](std::size_t near, float) {
            number =
                std::abs(points[near].y - point.y) < tolerance ? std::min(number, near) : number;
        });
        if (number == points.size()) {
            index.add({point.x, point.z}, number);
            points.push_back(point);
        }
        return number;
    };
    std::map<std::pair<std::size_t, std::size_t>, int> balances;
    for (const Imported::Triangle& triangle : triangles) {
        for (std::size_t i = 0; i < 3; ++i) {
            const std::size_t from = number_of(triangle.at(i));
            const std::size_t to = number_of(triangle.at((i + 1) % 3));
            balances[std::minmax(from, to)] +=
                static_cast<int>(from < to) - static_cast<int>(to < from);
        }
    }
    std::vector<glm::vec3> open;
    for (const auto& [edge, balance] : balances) {
        if (balance != 0) {
            open.push_back((points[edge.first] + points[edge.second]) / 2.0F);
        }
    }
    return open;
}

TEST_CASE_METHOD(Dock, "the validator refuses a model that is wrong") {
    Model model = model_of(grid_maze({3, 3}));
    model.shapes.front().pieces.front().mesh.vertices.front().normal *= 2.0F;
    put("a.glb", model_glb(model));
    CHECK_THAT(run("\"" VALIDATE_GLTF "\" a.glb").out, says("unit length"));
}

TEST_CASE_METHOD(Dock,
                 "Khronos finds no fault in a model, and Assimp reads it to the right bounds") {
    const std::string name = GENERATE("", "river-valley", "island", "mountain-park");
    CAPTURE(name);
    const World& world = name.empty() ? lopsided_world() : example_world(name);
    send(world, Target::glb, "wooded.glb", {.trees = true, .texture_size = 128});
    validate("wooded.glb");

    const auto [lowest, highest] = std::ranges::minmax(world.ground().heights.values());
    const glm::vec2 size = world.ground().bounds().size();
    for (const auto& [target, file] : {std::pair(Target::glb, "a.glb"), {Target::obj, "a b.obj"}}) {
        send(world, target, file);
        const Imported model = read_model(file);
        const auto [low, high] = box_of(model.triangles_of("ground"));
        CHECK(glm::distance(low, {0, lowest, 0}) < 0.26F);
        CHECK(glm::distance(high, {size.x, highest, size.y}) < 0.26F);
        // Only a pier's footing reaches beyond it.
        const auto [lowest_of_all, highest_of_all] = box_of(model.triangles_of(""));
        CHECK(highest_of_all == high);
        CHECK(glm::distance(lowest_of_all, low) < 1.8F);
        // A theme's props and verges bring materials of their own, as do foliage and sharp ground.
        const nlohmann::json materials = json_in_glb(get("a.glb")).at("materials");
        const auto details =
            std::ranges::count_if(materials, [&, format = target](const nlohmann::json& material) {
                const std::string own = material.at("name");
                return own == "sprig" || own == "tuft" ||
                       (format == Target::glb && own.starts_with("ground_"));
            });
        CHECK(model.materials - details <= (world.props->all().empty() ? 14U : 26U));
        for (const Site& site : world.sites) {
            const QString word = QString::fromStdString(site.maze.name)
                                     .replace(' ', target == Target::obj ? '_' : ' ');
            const auto [first, last] = box_of(model.triangles_of(word.toStdString() + "_walls"));
            const glm::vec3 middle = (first + last) / 2.0F;
            CHECK(glm::distance({middle.x, middle.z}, bounds_of(site.plot.outline).centre()) <
                  1.0F);
        }
    }
}

TEST_CASE("a glTF has the table's materials, with their occlusion and roughness") {
    const QByteArray glb = model_glb(model_of(grid_maze({3, 3})));
    // The length of the JSON is at byte 12, and the JSON itself at byte 20.
    const QJsonDocument gltf =
        QJsonDocument::fromJson(glb.mid(20, qFromLittleEndian<qint32>(glb.constData() + 12)));
    QStringList names;
    for (const QJsonValue material : gltf["materials"].toArray()) {
        names.push_back(material["name"].toString());
        if (material["alphaMode"] == "MASK") {
            continue;  // Leaves have only a colour map.
        }
        CHECK(material["normalTexture"].isObject());
        CHECK(material["occlusionTexture"].isObject());
        CHECK(material["pbrMetallicRoughness"]["metallicRoughnessTexture"].isObject());
    }
    CHECK(names == QStringList{"gravel", "hedge", "sprig"});
}

TEST_CASE_METHOD(
    Dock, "a glTF has sharp ground round a maze, leaves on its hedges, its cameras and its sun") {
    const World world = build_world(
        with_added(small_garden(), Marker{.name = "Eye", .shape = {{100, 90}, 90, 7, -30, 40}}));
    send(world, Target::glb, "a.glb");
    validate("a.glb");
    const QByteArray glb = get("a.glb");
    const QJsonDocument gltf =
        QJsonDocument::fromJson(glb.mid(20, qFromLittleEndian<qint32>(glb.constData() + 12)));
    CHECK(glb.contains("\"ground_grass\""));
    CHECK(gltf["cameras"][0]["perspective"]["yfov"].toDouble() == Approx(glm::radians(40.0)));
    CHECK(gltf["extensions"]["KHR_lights_punctual"]["lights"][0]["type"] == "directional");

    const Imported model = read_model("a.glb");
    const Imported::Node& camera = model.nodes.at("Eye_camera");
    CHECK(glm::distance(camera.at, {100, 7, 90}) < 0.01F);
    CHECK(glm::distance(camera.forward, {0.866F, -0.5F, 0.0F}) < 0.01F);
    CHECK(glm::distance(model.nodes.at("sun").forward, -world.project.weather.to_sun()) < 0.01F);
    CHECK(box_of(model.triangles_of("_foliage")).second.y >
          box_of(model.triangles_of("_walls")).second.y + 0.1F);
}

TEST_CASE_METHOD(Dock, "bare flat land is a valid model too, of a few triangles") {
    send(build_world(plain()), Target::glb, "a.glb", {.trees = true});
    validate("a.glb");
    CHECK(read_model("a.glb").triangles_of("").size() <= 8);
}

TEST_CASE_METHOD(Dock, "the ground keeps within its error, under its paving, and has no crack") {
    Project project = lopsided_project();
    project.all<Road>().clear();
    const World world = build_world(project);
    const Heightfield& ground = world.ground();
    std::size_t finer = 2 * ground.heights.values().size();
    for (const float error : {0.0F, 0.1F, 1.0F}) {
        CAPTURE(error);
        send(world, Target::glb, "a.glb", {.ground_error = error, .texture_size = 64});
        const Triangles triangles = read_model("a.glb").triangles_of("ground");
        CHECK(triangles.size() < std::exchange(finer, triangles.size() * 3 / 4));
        float worst = 0.0F;
        float worst_in_a_maze = 0.0F;
        double area = 0.0;
        for (const auto& [a, b, c] : triangles) {
            REQUIRE(glm::cross(b - a, c - a).y > 0.0F);
            area += glm::cross(b - a, c - a).y / 2.0;
            for_each_place({5, 5}, [&, &a = a, &b = b, &c = c](glm::vec2 step) {
                const glm::vec3 point = glm::mix(a, glm::mix(b, c, step.x / 4.0F), step.y / 4.0F);
                const float off = std::abs(point.y - ground.height_at({point.x, point.z}));
                worst = std::max(worst, off);
                worst_in_a_maze = encloses(world.sites[0].plot.outline, {point.x, point.z})
                                      ? std::max(worst_in_a_maze, off)
                                      : worst_in_a_maze;
            });
        }
        CHECK(worst <= error + 1e-3F);
        CHECK(worst_in_a_maze <= 0.021F);
        CHECK(area == Approx(400.0 * 300.0));
        CHECK(std::ranges::none_of(open_edges_of(triangles), [&](glm::vec3 middle) {
            return ground.bounds().grown(-0.1F).contains({middle.x, middle.z});
        }));
    }
}

TEST_CASE_METHOD(Dock, "walls are closed solids in chunks of about 32 m") {
    send(lopsided_world(), Target::glb, "a.glb");
    std::vector models{read_model("a.glb")};
    for (const WallStyle style :
         {WallStyle::stone, WallStyle::earthwork, WallStyle::rock, WallStyle::ice}) {
        Maze maze = laid_out({.design = CircularDesign{{.radius = 40}}, .seed = 3});
        maze.walls.style = style;
        put("b.glb", model_glb(model_of(maze)));
        validate("b.glb");
        models.push_back(read_model("b.glb"));
    }
    int chunks = 0;
    for (const Imported& model : models) {
        for (const auto& [name, node] : model.nodes) {
            if (name.find("walls_") != std::string::npos) {
                CAPTURE(name);
                ++chunks;
                const auto [low, high] = box_of(node.triangles);
                CHECK(glm::distance(low, high) < 48.0F);
                CHECK(open_edges_of(node.triangles).empty());
            }
        }
    }
    CHECK(chunks > 30);
}

TEST_CASE_METHOD(Dock, "nodes stand at the start, the goal, the entrances and the markers") {
    const World& world = lopsided_world();
    send(world, Target::glb, "a.glb");
    const Imported model = read_model("a.glb");
    for (const Site& site : world.sites) {
        const auto node = [&](const char* name) { return model.nodes.at(site.maze.name + name); };
        CHECK(glm::distance(node("_start").at,
                            site.to_world(site.survey->start.value_or(glm::vec2()))) < 1e-3F);
        CHECK(glm::distance(node("_goal").at,
                            site.to_world(site.survey->goal.value_or(glm::vec2()))) < 1e-3F);
        const Entrance& entrance = site.survey->entrances.at(1);
        const glm::vec3 within = node("_entrance_2").at + node("_entrance_2").forward;
        CHECK(glm::distance({within.x, within.z},
                            site.maze.placement.to_map(entrance.at - entrance.outward)) < 1e-3F);
    }
    CHECK(glm::distance(model.nodes.at("Lookout").at,
                        {160, world.ground().height_at({160, 250}), 250}) < 1e-3F);
    CHECK(model.nodes.at("Lookout").forward.x == Approx(1.0F));
}

TEST_CASE_METHOD(Dock, "the road is paved and open from end to end, through its tunnel") {
    const World& world = lopsided_world();
    send(world, Target::glb, "a.glb");
    const Imported model = read_model("a.glb");
    const Triangles all = model.triangles_of("");
    const std::array paved{model.triangles_of("Lane_surface"), model.triangles_of("Lane_bridges"),
                           model.triangles_of("Lane_tunnels")};
    INFO(summary_of(world.roads.at(0)));
    REQUIRE(std::ranges::none_of(paved, &Triangles::empty));
    const Triangles lane = model.triangles_of("Lane_");
    const std::vector<Station>& stations = world.roads.at(0).ways[0].stations;
    for (std::size_t i = 2; i + 4 < stations.size(); i += 3) {
        CAPTURE(i);
        REQUIRE(
            !is_crossed(all, stations[i].offset(0.5F, 1.0F), stations[i + 3].offset(0.5F, 1.0F)));
        REQUIRE(is_crossed(lane, stations[i].offset(0.5F, 0.2F), stations[i].offset(0.6F, -0.2F)));
    }
}

TEST_CASE_METHOD(Dock, "an edit renames and moves nothing that it does not touch") {
    const ModelSettings wooded{.trees = true, .texture_size = 64};
    send(lopsided_world(), Target::glb, "a.glb", wooded);
    const QByteArray first = get("a.glb");
    const Imported before = read_model("a.glb");
    send(lopsided_world(), Target::glb, "a.glb", wooded);
    CHECK(get("a.glb") == first);

    Project project = without(lopsided_project(), lopsided_project().all<Maze>()[0].id);
    std::get<GridDesign>(project.all<Maze>()[0].design).recipe.cells = {28, 6};
    project.all<Maze>()[0] = laid_out(project.all<Maze>()[0]);
    send(build_world(project), Target::glb, "a.glb", wooded);
    const Imported after = read_model("a.glb");
    int kept = 0;
    for (const auto& [name, node] : before.nodes) {
        const bool is_tree = name.starts_with("oak") || name.starts_with("birch") ||
                             name.starts_with("shrub") || name.starts_with("spruce");
        if (!name.starts_with("Hedges") && (!is_tree || (node.at.z > 170 && node.at.x > 260))) {
            CAPTURE(name);
            REQUIRE(after.nodes.contains(name));
            kept += name.starts_with("Stones_") ||
                            glm::distance(glm::vec2(node.at.x, node.at.z),
                                          {after.nodes.at(name).at.x, after.nodes.at(name).at.z}) <
                                1e-3F
                        ? 1
                        : -1000;
        }
    }
    CHECK(kept > 30);
    CHECK(after.nodes.contains("Stones_walls_2"));
    CHECK(after.triangles_of("Stones_walls").size() > before.triangles_of("Stones_walls").size());
}

TEST_CASE_METHOD(Dock, "an artist's name stays text, and is never a path") {
    const std::string name = "../../é \"x\" \\\n} #] <b>\nv 9999 9999 9999 \\";
    Project project = small_garden();
    project.all<Maze>()[0].name = name;
    project = with_added(project, Marker{.name = name + "ground", .shape = {{10, 10}}});
    project = with_added(project, Marker{.name = "ground", .shape = {{20, 10}}});
    const World world = build_world(project);
    REQUIRE(QDir(path(".")).mkpath("a/b"));
    send(world, Target::glb, "a/b/m.glb");
    send(world, Target::obj, "a/b/m.obj");
    send(world, Target::vrml, "a/b/m.wrl");
    send(world, Target::godot, "a/b");
    CHECK(QDir(path(".")).entryList(QDir::AllEntries | QDir::NoDotAndDotDot) == QStringList{"a"});
    CHECK(QDir(path("a")).entryList(QDir::AllEntries | QDir::NoDotAndDotDot) == QStringList{"b"});

    validate("a/b/m.glb");
    const Imported model = read_model("a/b/m.glb");
    CHECK(model.nodes.contains(name + "_start"));
    CHECK(model.nodes.at("ground 2").at.x == 20.0F);
    const auto built_triangles = [](const Imported& whole) {
        return whole.triangles_of("").size() - whole.triangles_of("ground").size();
    };
    CHECK(built_triangles(read_model("a/b/m.obj")) == built_triangles(model));
    CHECK(!get("a/b/m.obj").contains("\nv 9999"));
    CHECK(get("a/b/m.wrl")
              .contains(R"(description "../../é \"x\" \\ } #] <b> v 9999 9999 9999 \\ground")"));
}

TEST_CASE_METHOD(Dock, "VRML has the ground as an ElevationGrid, and finds its pictures") {
    Project project = lopsided_project();
    project.all<Road>().clear();
    const World world = build_world(project, &lopsided_world());
    send(world, Target::vrml, "my park.wrl", {.trees = true, .texture_size = 64});
    const QString text = get("my park.wrl");
    REQUIRE(text.startsWith("#VRML V2.0 utf8\n"));
    CHECK(text.count('{') == text.count('}'));
    CHECK(text.count('[') == text.count(']'));
    CHECK(text.contains("ElevationGrid { xDimension 201 zDimension 151 xSpacing 2 zSpacing 2"));
    const QStringList heights =
        text.section("height [", 1).section(']', 0, 0).simplified().split(' ');
    CHECK(std::ranges::equal(heights, world.ground().heights.values(),
                             [](const QString& word, float height) {
                                 return std::abs(word.toFloat() - height) < 1e-3F;
                             }));
    std::set<QString> defined;
    for (const QRegularExpressionMatch& match :
         QRegularExpression(R"((DEF|USE) (\S+))").globalMatch(text)) {
        REQUIRE(defined.insert(match.captured(2)).second == (match.captured(1) == "DEF"));
    }
    int pictures = 0;
    for (const QRegularExpressionMatch& match :
         QRegularExpression("url \"(.*?)\"").globalMatch(text)) {
        pictures += QImage(path(match.captured(1))).isNull() ? -100 : 1;
    }
    CHECK(pictures > 6);
}

TEST_CASE_METHOD(Dock, "the ground's picture is the right way round on an OBJ") {
    send(lopsided_world(), Target::obj, "a.obj");
    REQUIRE(get("a.mtl").contains("newmtl ground\nKd 1.0000 1.0000 1.0000"));
    const QImage picture(path("a_ground.jpg"));
    const QByteArrayList lines = get("a.obj").split('\n');
    std::array<int, 2> seen{};
    for (qsizetype i = lines.indexOf("usemtl ground") + 1; lines[i].startsWith("v "); i += 3) {
        const float height = lines[i].split(' ')[2].toFloat();
        const QByteArrayList uv = lines[i + 1].split(' ');
        const QColor colour =
            picture.pixelColor(qRound(uv[1].toDouble() * (picture.width() - 1)),
                               qRound((1.0 - uv[2].toDouble()) * (picture.height() - 1)));
        if (height < -3.0F || (height > 8.0F && lines[i].split(' ')[1].toFloat() < 70.0F)) {
            CAPTURE(lines[i].toStdString(), colour.name().toStdString());
            REQUIRE((colour.blue() > colour.red()) == (height < 0.0F));
            ++seen.at(colour.blue() > colour.red() ? 0 : 1);
        }
    }
    CHECK(std::ranges::min(seen) > 3);
}

TEST_CASE_METHOD(Dock, "GDAL reads every heightmap back within a step") {
    const std::string name = GENERATE("", "river-valley", "island", "mountain-park");
    const World& world = name.empty() ? lopsided_world() : example_world(name);
    const Grid<float> truth = heightmap_of(world).heights;
    for (const QString extension : {"png", "r16", "exr", "tif", "asc"}) {
        CAPTURE(name, extension.toStdString());
        const QString said =
            QString::fromStdString(send(world, Target::heightmap, "a." + extension).summary);
        const QRegularExpressionMatch range =
            QRegularExpression(R"(heights (\S+) to (\S+) m)").match(said);
        const bool is_shades = extension == "png" || extension == "r16";
        const double black = is_shades ? range.captured(1).toDouble() : 0.0;
        const double step = is_shades ? (range.captured(2).toDouble() - black) / 65535.0 : 1.0;
        CHECK(std::ranges::equal(read_grid("a." + extension, truth.size()).values(), truth.values(),
                                 [&](float value, float height) {
                                     return std::abs(black + step * value - height) <=
                                            (is_shades ? step : 0.0);
                                 }));
    }
}

}  // namespace
}  // namespace wend
