#include "wend/files/project_file.h"

#include <csignal>

#include <nlohmann/json.hpp>
#include <sys/resource.h>

#include "wend/files/bytes.h"
#include "wend/world/world.h"

#include "project/specimens.h"
#include "scratch.h"
#include "support/gardens.h"

namespace wend {
namespace {

using nlohmann::json;

/// Every kind, with all that an artist can add to it.
Project worked_project() {
    Landscape land = preset(Landform::island, SeedField::most, 500.5F);
    land = brushed(land, {Brush::Kind::flatten, 12.5F, 0.3F}, {{10, 20}, {33.3F, 40}});
    land = brushed(land, {.kind = Brush::Kind::plant}, {{-7, 20}});
    Project project{land};
    project =
        with_added(project, Mountain{.shape = {{1.5F, 2}, 30, 40, Profile::linear, 0.1F, 77}});
    project = with_added(project, Spring{.shape = {{3, 4.5F}, 0.3F, 2.5F}});
    project = with_added(project, Spring{});
    project = with_added(project,
                         Road{.shape = road_of(RoadPreset::footpath, {{1, 2}, {3.5F, 4}, {9, 1}})});
    project.roads[0].shape.no_tunnels = true;
    project = with_added(project, Waves{.shape = {{2, 3}, 1.5F, 7.0F, 0.1F}});
    project = with_added(project, Marker{.name = "Lookout", .shape = {{5, 6}, 135.0F}});
    project.weather = {.hour = 7.25F, .cloud_cover = 0.9F};
    Mask notched({9, 7}, 1);
    notched[{0, 0}] = 0;
    for (Maze maze : one_of_each(9)) {
        maze = laid_out(with_mask(maze, notched, false));
        maze = painted(maze, {Paint::wall, Stroke::Shape::ruled, {{0.1F, 0.2F}, {1.0F / 3, 2}}});
        maze = with_end(with_solution(maze, {{0, 0}, {1, 1}}), End::goal, {1.5F, -0.5F});
        maze.keep.solution = {{0, 0}, {1e-7F, 1}};
        maze.keep.locks = {{{-1, -1}, {0.7F, 2}}};
        maze.name += " \"Łódź\" 迷路 🌿\\\n\t</>";
        maze.placement = {{100.1F, 77.7F}, -12.3F};
        maze.walls.style = WallStyle::stone;
        maze.footing = Footing::drape;
        project = with_added(project, maze);
    }
    SketchRecipe& sketch = std::get<SketchDesign>(project.mazes.back().design).recipe;
    sketch.threshold = 99;
    sketch.source = "drawings/迷路.png";
    sketch.corners = Quad{{{0.1F, 0.0F}, {0.9F, 0.1F}, {1.0F, 1.0F}, {0.0F, 0.8F}}};
    project.mazes.back().seed = 0;  // A sketch has none.
    return project;
}

Project decoded(const json& file) {
    return decode_project(QByteArray::fromStdString(file.dump()), "a.wend");
}

/// While it lasts, no file can grow past 2 KB.
class FullDisk {
public:
    FullDisk() : usual_handler_(std::signal(SIGXFSZ, SIG_IGN)) {
        getrlimit(RLIMIT_FSIZE, &usual_);
        const rlimit small{2048, usual_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &small);
    }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;
    ~FullDisk() {
        setrlimit(RLIMIT_FSIZE, &usual_);
        std::signal(SIGXFSZ, usual_handler_);
    }

private:
    rlimit usual_{};
    void (*usual_handler_)(int);
};

}  // namespace

TEST_CASE("all that an artist decided comes back from the file") {
    const Scratch scratch;
    const Project project = worked_project();
    const QString path = scratch.path("jardín 庭.wend");
    save_project(project, path);
    CHECK(open_project(path) == project);
    CHECK(encode_project(open_project(path)) == encode_project(project));
    CHECK(decode_project(encode_project({}), "empty") == Project{});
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
        CHECK(project.mazes[i].kind() == kinds.at(i));
        CHECK(length_of(world.sites[i].survey->route) == Approx(routes.at(i)).epsilon(0.1));
    }
    CHECK(world.problems.empty());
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
            spoilt[json::json_pointer(pointer)] = {{"an", "object"}};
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
        {"/version", "2", "newer Wendscape"},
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
    twins.mazes.push_back(twins.mazes[0]);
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
    file["version"] = 1.0;
    file["mazes"][0]["recipe"]["cells"] = {5.0, 5.0};
    CHECK(decoded(file) == project);
    file["landscape"]["seed"] = 123456789.0;
    CHECK_THROWS_WITH(decoded(file), says("landscape.seed"));
}

TEST_CASE("a write that fails leaves every file as it was") {
    const Scratch scratch;
    scratch.put("small", "old");
    scratch.put("large", "old");
    const auto before = scratch.contents();
    const QByteArray payload(GENERATE(4'000, 100'000), 'x');
    const auto write = [&] {
        const FullDisk full;
        write_files({{scratch.path("small"), "new"}, {scratch.path("large"), payload}});
    };
    CHECK_THROWS_WITH(write(), says("large: the file could not be written"));
    CHECK(scratch.contents() == before);
}

}  // namespace wend
