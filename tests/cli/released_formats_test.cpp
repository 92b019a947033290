// Projects that a release saved. Beside each format 1 project is a sample of what that release
// built from it, so neither file may ever be saved again.

#include <QDir>

#include "wend/files/bytes.h"
#include "wend/files/heightmaps.h"

#include "terminal.h"

namespace wend {
namespace {

using nlohmann::json;

/// Metres. The samples are rounded to a millimetre.
constexpr float tolerance = 0.005F;

glm::vec3 point_from(const json& point) {
    return {point.at(0).get<float>(), point.at(1).get<float>(), point.at(2).get<float>()};
}

void check_lines(const json& features, const json& frozen) {
    for (const auto& [list, count] : frozen.at("counts").items()) {
        CHECK(features.at(list).size() == count);
    }
    for (const auto& [pointer, line] : frozen.at("lines").items()) {
        CAPTURE(pointer);
        const json& points = features.at(json::json_pointer(pointer));
        REQUIRE(points.size() == line.at("count"));
        std::size_t index = 0;
        for (const json& point : line.at("points")) {
            REQUIRE(glm::distance(point_from(points.at(index)), point_from(point)) < tolerance);
            index += line.at("every").get<std::size_t>();
        }
    }
}

}  // namespace

TEST_CASE_METHOD(Terminal,
                 "a format 1 project builds to the ground, walls, rivers and roads that it did") {
    const QString name = GENERATE("mazes", "features", "island", "mountain-park", "river-valley");
    CAPTURE(name.toStdString());
    const QDir folder(FROZEN "/format-1");
    const json frozen = json::parse(read_file(folder.filePath(name + ".built.json")).toStdString());
    put("a.wend", read_file(folder.filePath(name + ".wend")));

    REQUIRE(wendscape("export a.wend --as features -o opened.json").status == 0);
    check_lines(json::parse(get("opened.json").toStdString()), frozen);

    // Saving migrates it, and gives its roads their courses.
    REQUIRE(wendscape("add a.wend weather --hour 12").status == 0);
    REQUIRE(json::parse(get("a.wend").toStdString()).at("version") == 2);
    REQUIRE(wendscape("export a.wend --as features -o saved.json").status == 0);
    CHECK(get("saved.json") == get("opened.json"));

    REQUIRE(wendscape("export a.wend --as heightmap -o ground.asc").status == 0);
    const Heightfield ground = read_heightmap(path("ground.asc")).ground;
    for (const json& sample : frozen.at("ground")) {
        const glm::vec3 at = point_from(sample);
        CAPTURE(at.x, at.z);
        REQUIRE(ground.height_at({at.x, at.z}) == Approx(at.y).margin(tolerance));
    }
}

}  // namespace wend
