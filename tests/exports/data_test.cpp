#include <QtEndian>
#include <set>

#include <nlohmann/json.hpp>

#include "wend/base/parallel.h"
#include "wend/exports/features.h"
#include "wend/exports/heightmap.h"
#include "wend/exports/model.h"
#include "wend/exports/texture_map.h"

#include "project/specimens.h"
#include "support/catch.h"
#include "support/gardens.h"

namespace wend {
namespace {

using nlohmann::json;

glm::vec2 on_map(const json& point) {
    REQUIRE(point.size() == 3);
    return {point[0].get<float>(), point[2].get<float>()};
}

Polyline line_of(const json& points) {
    Polyline line(points.size());
    std::ranges::transform(points, line.begin(), on_map);
    return line;
}

std::size_t nodes_reached_from_first(const json& edges) {
    std::set<int> reached{0};
    for (std::size_t before = 0; std::exchange(before, reached.size()) < reached.size();) {
        for (const json& edge : edges) {
            if (reached.contains(edge[0]) || reached.contains(edge[1])) {
                reached.insert({edge[0].get<int>(), edge[1].get<int>()});
            }
        }
    }
    return reached.size();
}

}  // namespace

TEST_CASE("a texture map is black exactly where the walls are") {
    for (const Maze& maze : one_of_each(3)) {
        CAPTURE(maze.name);
        const QImage image = texture_map(maze, {7.0F});
        const Footprint footprint = footprint_of(maze);
        const Bounds bounds = bounds_of(maze);
        CHECK(image.width() == Approx(7.0F * bounds.size().x).margin(0.51));
        CHECK(image.height() == Approx(7.0F * bounds.size().y).margin(0.51));
        int wrong = 0;
        for_each_place({image.width(), image.height()}, [&](glm::ivec2 at) {
            const float distance =
                footprint.nearest_wall(bounds.low + (glm::vec2(at) + 0.5F) / 7.0F)->distance;
            const QColor expected = distance < 0.0F ? Qt::black : Qt::white;
            wrong += std::abs(distance) > 0.01F && image.pixelColor(at.x, at.y) != expected ? 1 : 0;
        });
        CHECK(wrong == 0);
    }
}

TEST_CASE("a scale too coarse for the walls is refused with one that works") {
    Maze maze = grid_maze({3, 3});
    maze.walls.thickness = 0.3F;
    CHECK_THROWS_WITH(texture_map(maze, {2.0F}), says("at least 3.34."));
    CHECK(texture_map(maze, {3.34F}).width() == 24);
    CHECK_THROWS_WITH(texture_map(maze, {9000.0F}), says("256 megapixels"));
}

TEST_CASE("a block map has one pixel a block") {
    const QImage image = block_map(*grid_maze({10, 4}).block_layout());
    REQUIRE(image.size() == QSize(21, 9));
    int white = 0;
    for_each_place({21, 9}, [&](glm::ivec2 at) { white += qGray(image.pixel(at.x, at.y)) / 255; });
    CHECK(white == 40 + 39 + 2);  // The cells, a tree's edges between them, and two entrances.
}

TEST_CASE(
    "features give a game the walls, and a graph that joins every place without crossing one") {
    for (Maze maze : one_of_each(5)) {
        CAPTURE(maze.name);
        maze.placement.degrees = 20.0F;
        const json all =
            json::parse(features_json(build_world(project_around(maze))).toStdString());
        for (const char* const list : {"markers", "trees", "rivers", "lakes", "roads"}) {
            CHECK(all.at(list).is_array());
        }
        const json& found = all.at("mazes").at(0);
        CHECK(found.at("name") == maze.name);
        CHECK(line_of(found.at("entrances")).size() == 2);
        CHECK(glm::distance(line_of(found.at("route")).front(), on_map(found.at("start"))) < 0.01F);
        CHECK(glm::distance(line_of(found.at("route")).back(), on_map(found.at("goal"))) < 0.01F);

        Outlines walls;
        float area = 0.0F;
        for (const json& wall : found.at("walls")) {
            area += std::abs(signed_area(walls.emplace_back(line_of(wall.at("outline")))));
            for (const json& hole : wall.at("holes")) {
                area -= std::abs(signed_area(walls.emplace_back(line_of(hole))));
            }
        }
        CHECK(area == Approx(wall_area_of(maze)).epsilon(0.01));

        const Polyline nodes = line_of(found.at("graph").at("nodes"));
        const json& edges = found.at("graph").at("edges");
        CHECK(nodes_reached_from_first(edges) == nodes.size());
        for (const json& edge : edges) {
            REQUIRE(std::ranges::none_of(subdivided({nodes.at(edge[0]), nodes.at(edge[1])}, 0.2F),
                                         [&](glm::vec2 point) { return encloses(walls, point); }));
        }
    }
}

TEST_CASE("a model is whole binary glTF, in metres, with its start and goal") {
    const QByteArray bytes = model_glb(model_of(grid_maze({4, 6})));
    const auto word_at = [&](qsizetype at) {
        return qFromLittleEndian<qint32>(bytes.mid(at, 4).constData());
    };
    REQUIRE(bytes.startsWith("glTF"));
    CHECK(word_at(4) == 2);
    CHECK(word_at(8) == bytes.size());
    const json model = json::parse(bytes.mid(20, word_at(12)).toStdString());
    for (const json& view : model.at("bufferViews")) {
        CHECK(view.value("byteOffset", 0) + view.value("byteLength", 0) <=
              word_at(20 + word_at(12)));
    }
    std::map<bool, glm::vec3> high_if_leafy{{false, glm::vec3(0.0F)}, {true, glm::vec3(0.0F)}};
    for (const json& mesh : model.at("meshes")) {
        glm::vec3& high = high_if_leafy[mesh.value("name", "").starts_with("foliage")];
        for (const json& primitive : mesh.at("primitives")) {
            const json& most = model.at("accessors")
                                   .at(primitive.at("attributes").value("POSITION", 0U))
                                   .at("max");
            high =
                glm::max(high, {most[0].get<float>(), most[1].get<float>(), most[2].get<float>()});
        }
    }
    CHECK(glm::distance(high_if_leafy[false], {5.25F, 2.4F, 7.75F}) < 0.01F);
    CHECK(glm::all(glm::greaterThan(high_if_leafy[true], high_if_leafy[false])));
    CHECK(glm::distance(high_if_leafy[true], high_if_leafy[false]) < 0.7F);
    std::set<std::string> names;
    for (const json& node : model.at("nodes")) {
        names.insert(node.value("name", ""));
    }
    for (const char* const name : {"floor", "walls_1", "start", "goal", "entrance_2"}) {
        CHECK(names.contains(name));
    }
}

TEST_CASE("a brook on coarse ground is reported as wide as it is carved") {
    const Heightfield slope{
        grid_of({33, 33}, [](glm::vec2 at) { return at.y + 0.2F * std::abs(at.x - 16); }), 20.0F};
    const World world =
        build_world(with_added({landscape_of(slope)}, Spring{.shape = {{320, 600}, 0.5F}}));
    const auto features = nlohmann::json::parse(features_json(world).toStdString());
    const River::Point& middle = world.water().rivers.at(0).points.at(30);
    const auto wet = std::ranges::count_if(
        subdivided({{0, middle.at.y}, {640, middle.at.y}}, 1.0F),
        [&](glm::vec2 at) { return world.water().depth_at(world.ground(), at) > 0.0F; });
    CHECK(features["rivers"][0]["widths"][30].get<double>() == Approx(wet).epsilon(0.35));
}

TEST_CASE("earthworks are whole in a heightmap, and the way between them is level") {
    Maze maze = grid_maze({6, 6});
    maze.walls.style = WallStyle::earthwork;
    maze.walls.thickness = GENERATE(0.5F, 0.1F);
    maze.placement = {{100.3F, 90.7F}, GENERATE(0.0F, 37.0F)};
    Project project = with_added({preset(Landform::flat, 1, 256.0F)}, maze);
    project.landscape.relief.resolution = 129;
    const World world = build_world(project);
    const Heightfield ground = heightmap_of(world);
    const Site& site = world.sites.front();
    const auto height_at = [&](glm::vec2 local) {
        return ground.height_at(site.maze.placement.to_map(local));
    };

    const Blocks& blocks = *maze.block_layout()->blocks;
    const auto place_of = [&](glm::vec2 block) {
        return (block / 2.0F - 3.0F) * maze.walls.pitch();
    };
    for_each_place(blocks.size(), [&](glm::ivec2 block) {
        for (const glm::ivec2 next : {block + glm::ivec2(1, 0), block + glm::ivec2(0, 1)}) {
            if (blocks[block] == Block::wall && blocks.value_or(next, Block::road) == Block::wall) {
                for (const glm::vec2 point : subdivided({place_of(block), place_of(next)}, 0.05F)) {
                    REQUIRE(height_at(point) > 0.6F * maze.walls.height);
                }
            }
        }
    });
    for (const glm::vec2 point : subdivided(site.survey->route, 0.05F)) {
        REQUIRE(height_at(point) == 0.0F);
    }

    project.landscape.relief.size = 16000.0F;
    CHECK_THROWS_WITH(heightmap_of(build_world(project)), says("limit of 8193"));
}

TEST_CASE("a number that rounds to zero is written without a minus sign") {
    CHECK(name_with_place("urn", {-0.3F, 0.0F, -0.0F}) == "urn_0_0");
    CHECK(name_with_place("urn", {-0.7F, 0.0F, 2.5F}) == "urn_-1_2");

    const Heightfield ground{Grid<float>({2, 2}, -0.0002F), 1.0F};
    CHECK_THAT(summary_of(ground), says("heights 0.000 to 0.000 m"));

    const World world = build_world(
        with_added(small_garden(), Marker{.name = "Spawn", .shape = {{9, 9}, -0.0002F}}));
    CHECK(features_json(world).contains(R"("yaw_degrees":0.0,"tags")"));
}

}  // namespace wend
