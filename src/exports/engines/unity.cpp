#include <cmath>

#include <fmt/core.h>

#include "wend/base/parallel.h"
#include "wend/files/heightmaps.h"

#include "engines/engine.h"

namespace wend {

std::vector<FileContents> unity_folder(const World& world, const ModelSettings& settings,
                                       const Task& task) {
    const Bounds map = world.ground().bounds();
    const Sampling sampling =
        square_sampling(world.ground(), std::array{33, 65, 129, 257, 513, 1025, 2049, 4097});
    EngineFolder folder(world, sampling, settings, task);

    // These are round numbers with room to spare, so most edits leave them as they are.
    const auto [lowest, highest] = std::ranges::minmax(folder.heights().values());
    const float base = 32.0F * std::floor(lowest / 32.0F - 0.25F);
    const float height = power_of_two_over(128.0F, highest - base + 1.0F);
    const Grid<float> south_first = grid_of(sampling.size, [&](glm::ivec2 at) {
        return folder.heights()[{at.x, sampling.size.y - 1 - at.y}];
    });
    folder.add("heightmap.raw", encode_shades(south_first, base, height / 65536.0, "r16"));
    folder.add_packed_cover(Sampling::of_pixels(map, sampling.size - 1));

    // Unity's Z runs north, and its importers negate X. That and this half turn leave X as it was.
    Model model = folder.model(Hulls::none);
    add_cameras_and_sun(model, world);
    for (Model::Node& node : model.nodes) {
        if (!node.parent) {
            node.at = {-node.at.x, node.at.y, map.high.y - node.at.z};
            node.yaw_degrees += 180.0F;
        }
        node.name += node.is_solid ? "-col" : "";
    }
    folder.add(model);

    const std::string holes =
        folder.step_for_holes("6. For the tunnels, use Paint Holes", ZAxis::north);
    return std::move(folder).finish(fmt::format(
        R"(Wendscape for Unity. X runs east and Z north, from the map's south-west corner.

1. GameObject > 3D Object > Terrain. In its Terrain Settings, press Import Raw for heightmap.raw:
     Depth: Bit 16
     Resolution: {0}
     Byte Order: Windows
     Flip Vertically: off
     Terrain Size: X {1:.9g}, Y {2:.9g}, Z {3:.9g}
2. Set the terrain's
     Position: X 0, Y {4:.9g}, Z 0
3. Add Terrain Layers in this order: grass, upland, woodland, heath, sand, rock, snow. Turn off sRGB
   for cover_1.png and cover_2.png, and import them as splatmaps with Terrain Tools:
     Control Texture Resolution: {5}
4. Import model.glb with glTFast, and put it at position 0, 0, 0 with no rotation.
5. For collision, search the Hierarchy for "-col", select all, and add a Mesh Collider.
{6}
A point [x, y, z] of features.json is at x, y, {3:.9g} - z in Unity.
)",
        sampling.size.x, map.high.x, height, map.high.y, base, sampling.size.x - 1, holes));
}

}  // namespace wend
