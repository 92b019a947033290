#include <QRegularExpression>
#include <cmath>

#include <fmt/core.h>

#include "wend/files/heightmaps.h"
#include "wend/files/pictures.h"

#include "engines/engine.h"

namespace wend {
namespace {

/// Godot would act on an artist's name that looks like one of its import hints.
std::string without_hints(const std::string& name) {
    static const QRegularExpression hint(
        "[-_$](?=col|convcol|noimp|occ|navmesh|vehicle|wheel|rigid|loop|cycle)",
        QRegularExpression::CaseInsensitiveOption);
    return QString::fromStdString(name).replace(hint, " ").toStdString();
}

}  // namespace

std::vector<FileContents> godot_folder(const World& world, const ModelSettings& settings,
                                       const Task& task) {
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
    EngineFolder folder(world, sampling, settings, task);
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

    const std::string holes =
        folder.step_for_holes("3. For the tunnels, use Add Holes", ZAxis::south);
    const bool overhangs =
        !map.grown(sampling.spacing.x).contains(sampling.point_of(sampling.size - 1));
    return std::move(folder).finish(fmt::format(
        R"(Wendscape for Godot with Terrain3D. X runs east and Z south, from the map's north-west corner.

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

}  // namespace wend
