#include "wend/files/project_file.h"

#include <nlohmann/json.hpp>

#include "wend/files/bytes.h"
#include "wend/files/locked_project.h"
#include "wend/files/sketch_sources.h"
#include "wend/world/world.h"

#include "scratch.h"
#include "support/gardens.h"
#include "worked_project.h"

namespace wend {
namespace {

using nlohmann::json;

Project decoded(const json& file) {
    return decode_project(QByteArray::fromStdString(file.dump()), "a.wend");
}

}  // namespace

TEST_CASE("all that an artist decided comes back from the file") {
    const Scratch scratch;
    const Project project = worked_project();
    const QString path = scratch.path("jardín 庭.wend");
    LockedProject(path).save(project);
    CHECK(open_project(path) == project);
    CHECK(encode_project(open_project(path)) == encode_project(project));
    CHECK(decode_project(encode_project({}), "empty") == Project{});
}

TEST_CASE("a road's course and what is attached come back from the file") {
    Project park =
        with_added(small_garden(), Road{.shape = road_of(RoadPreset::footpath, {{2, 2}, {2, 30}})});
    park = with_added(park, Marker{.shape = {park.all<Maze>()[0].placement.centre}});
    const World world = build_world(park);
    REQUIRE(world.project.all<Marker>()[0].anchors.size() == 1);
    json file = json::parse(encode_project(world.project).toStdString());
    const Project opened = decoded(file);
    CHECK(opened == world.project);
    CHECK(opened.all<Road>()[0].course.value().ways->at(0).course() ==
          world.roads[0].ways[0].course());

    SECTION("a script that moves the maze moves its marker") {
        file["mazes"][0]["placement"]["at"][0] = park.all<Maze>()[0].placement.centre.x + 3.0F;
        CHECK(build_world(decoded(file)).project.all<Marker>()[0].shape.at ==
              park.all<Marker>()[0].shape.at + glm::vec2(3, 0));
    }
    SECTION("a script that moves a stop or a marker is obeyed") {
        file["roads"][0]["stops"] = {2, 2, 30, 2};
        file["markers"][0]["at"] = {1, 1};
        const World changed = build_world(decoded(file));
        CHECK(glm::distance(changed.roads[0].ways[0].course().back(), {30, 2}) < 0.1F);
        CHECK(changed.project.all<Marker>()[0].shape.at == glm::vec2(1, 1));
    }
    SECTION("a damaged course is refused with its place") {
        file["roads"][0]["course"]["ways"][0]["count"] = 3;
        CHECK_THROWS_WITH(decoded(file), says("roads[0].course.ways[0].stations"));
    }
}

TEST_CASE("imported ground comes back bit for bit, and is refused if damaged") {
    Heightfield ground = raise_relief({.form = Landform::island, .resolution = 17});
    ground.heights = resampled(ground.heights, {17, 9});
    const Project project{landscape_of(ground)};
    json file = json::parse(encode_project(project).toStdString());
    CHECK(decoded(file) == project);
    file["landscape"]["heightmap"]["rows"] = 10;
    CHECK_THROWS_WITH(decoded(file),
                      says("landscape.heightmap.heights must be 170 packed heights"));
}

TEST_CASE("a project saved in format 1 still opens") {
    const Project project = open_project(FORMAT_1_PROJECT);
    const World world = build_world(project);
    REQUIRE(world.sites.size() == 5);
    const std::array kinds{"grid", "circular", "circular", "freestyle", "sketch"};
    const std::array routes{20.0, 31.0, 21.0, 27.0, 29.0};
    for (std::size_t i = 0; i < kinds.size(); ++i) {
        CHECK(project.all<Maze>()[i].kind().key == kinds.at(i));
        CHECK(length_of(world.sites[i].survey->route) == Approx(routes.at(i)).epsilon(0.1));
    }
    CHECK(world.problems.empty());
}

TEST_CASE("every value of a format 1 project that uses every feature is kept") {
    const QByteArray frozen = read_file(FORMAT_1_FEATURES);
    const Project project = decode_project(frozen, "frozen");
    const json again = json::parse(encode_project(project).toStdString()).flatten();
    const json leaves = json::parse(frozen.toStdString()).flatten();
    for (const auto& [pointer, value] : leaves.items()) {
        const bool is_packed = pointer.ends_with("/picture") || pointer.ends_with("/mask") ||
                               pointer.ends_with("/heights");
        CAPTURE(pointer);
        REQUIRE(again.contains(pointer));
        REQUIRE((is_packed || pointer == "/version" || again[pointer] == value));
    }
    CHECK((*project.landscape.imported)->heights[{32, 3}] == 16.0F + 0.75F);
    CHECK(mask_of(project.all<Maze>().at(0))->size() == glm::ivec2(9, 7));
    CHECK(
        std::get<SketchDesign>(project.all<Maze>().at(4).design).recipe.drawing.picture().size() ==
        glm::ivec2(400, 360));
}

TEST_CASE("a project cut off anywhere is refused") {
    const QByteArray whole = encode_project(small_garden()).trimmed();
    for (qsizetype size = 1; size < whole.size(); ++size) {
        const QByteArray part = whole.first(size);
        REQUIRE_THROWS_WITH(
            decode_project(part, "a.wend"),
            fmt::format("a.wend: the project is cut off at line {}.", 1 + part.count('\n')));
    }
}

TEST_CASE("a value of the wrong type is refused with its place") {
    const Project project = worked_project();
    const json whole = json::parse(encode_project(project).toStdString());
    const json leaves = whole.flatten();
    int tried = 0;
    for (const auto& [pointer, value] : leaves.items()) {
        QStringList steps = QString::fromStdString(pointer).split('/', Qt::SkipEmptyParts);
        // Of a list, the first item stands for all.
        bool first = true;
        while (steps.back().front().isDigit()) {
            first = steps.takeLast() == "0" && first;
        }
        if (first && pointer != "/format") {
            json spoilt = whole;
            json& leaf = spoilt[json::json_pointer(pointer)];
            leaf = leaf.is_object() ? json("text") : json{{"an", "object"}};
            CAPTURE(pointer);
            const std::string place = steps.size() > 2 && steps[1].front().isDigit()
                                          ? (steps[0] + '[' + steps[1] + ']').toStdString()
                                          : "";
            REQUIRE_THROWS_WITH(decoded(spoilt),
                                says("a.wend: " + place) && says(steps.back().toStdString()));
            ++tried;
        }
    }
    CHECK(tried > 100);
}

TEST_CASE("what makes no sense is refused with the cause") {
    const auto [pointer, value, cause] = GENERATE(table<std::string, std::string, std::string>({
        {"/version", "3", "newer Wendscape"},
        {"/format", "\"gltf\"", "not a Wendscape project"},
        {"/landscape/size", "0", "landscape.size must be"},
        {"/mazes/0/kind", "\"hex\"", "mazes[0].kind must be one of"},
        {"/mazes/0/walls/corridor", "1e60", "too large"},
        {"/mazes/0/layout/blocks/3", "\"#.#\"", "mazes[0].layout.blocks[3]"},
        {"/mazes/0/mask", "\"AAAA\"", "mazes[0].mask"},
        {"/mazes/0/start", "[1e9, 0]", "mazes[0].start"},
        {"/mazes/0/name", std::string(100, '[') + std::string(100, ']'), "nested deeper"},
    }));
    json file = json::parse(encode_project(small_garden()).toStdString());
    file[json::json_pointer(pointer)] = json::parse(value);
    CHECK_THROWS_WITH(decoded(file), says(cause));
}

TEST_CASE("two mazes with one id, and nesting without end, are refused") {
    Project twins = small_garden();
    twins.all<Maze>().push_back(twins.all<Maze>()[0]);
    CHECK_THROWS_WITH(decode_project(encode_project(twins), "a"), says("mazes[1].id"));
    CHECK_THROWS_WITH(decode_project(QByteArray(1'000'000, '['), "a"), says("nested deeper"));
}

TEST_CASE("a project that went through a Windows editor opens the same") {
    const Project project = small_garden();
    CHECK(decode_project("\xEF\xBB\xBF" + encode_project(project).replace("\n", "\r\n"), "a") ==
          project);
}

TEST_CASE("whole numbers may be written with a point") {
    const Project project = small_garden();
    json file = json::parse(encode_project(project).toStdString());
    file["version"] = double{project_format_version};
    file["mazes"][0]["recipe"]["cells"] = {5.0, 5.0};
    CHECK(decoded(file) == project);
    file["landscape"]["seed"] = 123456789.0;
    CHECK_THROWS_WITH(decoded(file), says("landscape.seed"));
}

TEST_CASE("a photo's folder is dropped from an older project, and remembered on this machine") {
    const Scratch scratch;
    scratch.put("for Acme.png", "pixels");
    json old = json::parse(read_file(FORMAT_1_PROJECT).toStdString());
    old["mazes"][4]["source"] = scratch.path("for Acme.png").toStdString();
    scratch.put("old.wend", QByteArray::fromStdString(old.dump()));
    const LockedProject file(scratch.path("old.wend"));
    file.save(file.read());

    CHECK(json::parse(scratch.get("old.wend").toStdString())["mazes"][4]["source"] ==
          "for Acme.png");
    SketchRecipe recipe = std::get<SketchDesign>(file.read().all<Maze>()[4].design).recipe;
    CHECK(remembered_source(recipe) == scratch.path("for Acme.png"));
    recipe.drawing = Drawing(Picture({8, 8}, {255, 255, 255}));
    CHECK_FALSE(remembered_source(recipe));
}

TEST_CASE("keys that another program added are saved again, with the object that they are in") {
    const Project two = with_added(with_added(small_garden(), Marker{}), Marker{});
    json file = json::parse(encode_project(two).toStdString());
    file["a/b"] = {{{"id", 2}}};
    file["mazes"][0]["walls"]["note"] = "thorny";
    file["markers"][0]["loot"] = "gold";
    file["markers"][1]["loot"] = {{"kind", "gems"}, {"worth", 0.1}};
    const Project edited = with_added(without(decoded(file), two.all<Marker>()[0].id), Marker{});
    const json saved = json::parse(encode_project(edited).toStdString());
    CHECK(saved["a/b"] == file["a/b"]);
    CHECK(saved["mazes"][0] == file["mazes"][0]);
    CHECK(saved["markers"][0] == file["markers"][1]);
    CHECK(!saved["markers"][1].contains("loot"));
}

TEST_CASE("a file that is no project is not called a damaged one") {
    CHECK_THROWS_WITH(decode_project(R"({\rtf1\ansi Dear Ariadne,})", "a"),
                      says("not a Wendscape"));
    CHECK_THROWS_WITH(decode_project(QByteArray::fromHex("fffe7b002200"), "a"), says("UTF-16"));
}

}  // namespace wend
