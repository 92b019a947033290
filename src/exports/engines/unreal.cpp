#include <cmath>

#include <fmt/core.h>

#include "wend/files/heightmaps.h"

#include "engines/engine.h"

namespace wend {

std::vector<FileContents> unreal_folder(const World& world, const ModelSettings& settings,
                                        const Task& task) {
    constexpr std::array sides{127, 253, 505, 1009, 2017, 4033, 8129};
    const Sampling sampling = square_sampling(world.ground(), sides);
    const int section = sampling.size.x == sides.back() ? 127 : 63;
    EngineFolder folder(world, sampling, settings, task);

    // The range is Unreal's own default, 256 m either side of zero, unless the ground does not fit
    // in that.
    const auto [lowest, highest] = std::ranges::minmax(folder.heights().values());
    const float middle = std::max(-lowest, highest) < 255.0F
                             ? 0.0F
                             : 128.0F * std::round((lowest + highest) / 256.0F);
    const float half =
        power_of_two_over(256.0F, std::max(middle - lowest, highest - middle) + 1.0F);
    folder.add("heightmap.png",
               encode_shades(folder.heights(), middle - half, half / 32768.0, "png"));
    folder.add_separate_cover();
    Model model = folder.model(Hulls::convex);
    add_cameras_and_sun(model, world);
    folder.add(model);

    const glm::dvec2 scale =
        100.0 * glm::dvec2(world.ground().bounds().size()) / (sampling.size.x - 1.0);
    return std::move(folder).finish(fmt::format(
        R"(Wendscape for Unreal. X runs east and Y south, in centimetres from the map's north-west corner.

1. In Landscape mode, choose Import from File, and heightmap.png:
     Flip Y Axis: off
     Scale: X {0:.6f}, Y {1:.6f}, Z {2:.9g}
     Section Size: {3}x{3} Quads
     Sections Per Component: 2x2
     Number of Components: {4} x {4}
     Overall Resolution: {5} x {5}
   With a material that has the layers grass, upland, woodland, heath, sand, rock and snow, give
   each its cover_*.png, weight-blended. Give holes.png to the Visibility layer.
2. That dialog places the landscape's middle, so after importing set the Landscape actor's
     Location: X 0, Y 0, Z {6:.9g}
3. File > Import Into Level, model.glb, with Import Collisions According To Mesh Name on. Leave it
   at 0, 0, 0. Its UCX_ meshes are the collision of walls, bridges and tunnels.
4. Set Collision Complexity to Use Complex Collision As Simple for floors, road surfaces and
   tunnel_mouths, and remove the collision of water and trees. If UCX_ meshes appear in the level,
   your version does not read them from glTF: delete them, and use complex collision for all.

A point [x, y, z] of features.json is at 100 x, 100 z, 100 y in Unreal.
)",
        scale.x, scale.y, half * 100.0F / 256.0F, section, (sampling.size.x - 1) / (2 * section),
        sampling.size.x, 100.0F * middle + 0.0F));
}

}  // namespace wend
