#include <QFileInfo>
#include <QRegularExpression>
#include <cmath>

#include <fmt/core.h>

#include "wend/files/heightmaps.h"
#include "wend/files/pictures.h"

#include "engines/engine.h"
#include "godot/landscape_scene.h"
#include "portable_files.h"

namespace wend {
namespace {

constexpr std::array playable_files{"project.godot", "main.tscn", "player.tscn", "player.gd"};

/// Godot would act on an artist's name that looks like one of its import hints.
std::string without_hints(const std::string& name) {
    static const QRegularExpression hint(
        "[-_$](?=col|convcol|noimp|occ|navmesh|vehicle|wheel|rigid|loop|cycle)",
        QRegularExpression::CaseInsensitiveOption);
    return QString::fromStdString(name).replace(hint, " ").toStdString();
}

}  // namespace

std::vector<FileContents> godot_folder(const World& world, const Export& order, const Task& task) {
    // Terrain3D has 16 regions on each side of the origin. Its inspector rounds the spacing to
    // steps of 0.05, and it misplaces regions at some of those. Quarters are exact in both.
    constexpr double spacing_step = 0.25;
    constexpr int regions = 16;
    constexpr double most_samples = 8192.0;
    const Bounds map = world.ground().bounds();
    const double wanted = std::max(std::clamp<double>(world.ground().spacing, 0.25, 100.0),
                                   map.longest_side() / most_samples);
    const double spacing = spacing_step * std::ceil(wanted / spacing_step - 1e-3);
    const glm::dvec2 squares = glm::ceil(glm::dvec2(map.size()) / spacing - 1e-3);
    const int region = std::max(squares.x, squares.y) > regions * 256 ? 512 : 256;
    const Sampling sampling{(glm::ivec2(squares) + region - 1) / region * region,
                            glm::vec2(static_cast<float>(spacing))};
    EngineFolder folder(world, sampling, order.model, task);
    folder.add("heightmap.exr", encode_exr(folder.heights(), {"R", "G", "B"}));
    folder.add("colour.png", png_of(image_of(sample_colours(world, sampling, task))));
    folder.add_packed_cover(sampling);

    Model model = folder.model(Hulls::none);
    for (Model::Shape& shape : model.shapes) {
        shape.name = without_hints(shape.name);
    }
    for (Model::Node& node : model.nodes) {
        node.name = without_hints(node.name) + (node.is_solid ? "-col" : "");
    }
    folder.add(model);
    for (FileContents& file : godot_scene_files(world, task)) {
        folder.add(file.path, std::move(file.bytes));
    }
    if (order.playable) {
        for (const char* const name : playable_files) {
            folder.add(name, portable_text(QString("godot/") + name).toUtf8());
        }
        // Only Terrain3D has a use for the model, and it is the slowest thing to import.
        folder.add("model.glb.import", "[remap]\n\nimporter=\"skip\"\n");
    }

    const std::string holes =
        folder.step_for_holes("3. For the tunnels, use Add Holes", ZAxis::south);
    const bool overhangs =
        !map.grown(sampling.spacing.x).contains(sampling.point_of(sampling.size - 1));
    return std::move(folder).finish(fmt::format(
        R"(Wendscape for Godot 4. X runs east and Z south, from the map's north-west corner.

Put this folder anywhere in your project, and drag landscape.tscn into a scene of your own. It needs
no add-on. Add your own nodes in that scene and not in landscape.tscn, which each export replaces.

To sculpt the ground further with Terrain3D, use the other files instead:

1. Open addons/terrain_3d/tools/importer.tscn, select the Importer, and set:
     Region Size: {0}
     Vertex Spacing: {1:g}
     Height File Name: heightmap.exr
     Color File Name: colour.png
     Import Position: X 0, Y 0
     Import Scale: 1
     Height Offset: 0
   Press Run Import, choose a Destination Directory, and press Save to Disk. Give your own
   Terrain3D that as its Data Directory, and the same Region Size and Vertex Spacing.
   The heightmap has {2} x {3} pixels.{4}
2. Put model.glb in the scene at the origin. Godot gives collision to the nodes named "-col".
{5}
colour.png tints the terrain's textures, so it suits a pale one. Terrain3D imports no weights, but
a shader can read them: cover_1.png has grass, upland, woodland and heath, and cover_2.png has
sand, rock and snow.
)",
        region, spacing, sampling.size.x, sampling.size.y,
        overhangs
            ? "\n   Made-up land fills its regions out, beyond the map's east and south edges."
            : "",
        holes));
}

bool is_starter_file(const QString& path) {
    return extension_of(path) == "import" ||
           std::ranges::count(playable_files, QFileInfo(path).fileName()) > 0;
}

}  // namespace wend
