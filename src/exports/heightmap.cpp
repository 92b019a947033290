#include "wend/exports/heightmap.h"

#include <fmt/core.h>

#include "wend/files/heightmaps.h"

namespace wend {

Heightfield heightmap_of(const World& world) {
    Heightfield ground = world.ground();
    for (const Site& site : world.sites) {
        if (site.footprint && site.maze.walls.style == WallStyle::earthwork) {
            for_each_sample_near(ground, site.plot.outline, 1.0F, [&](glm::ivec2 sample, float) {
                if (site.footprint->in_wall(
                        site.maze.placement.to_local(ground.point_of(sample)))) {
                    ground.heights[sample] += site.maze.walls.height;
                }
            });
        }
    }
    return ground;
}

std::string summary_of(const Heightfield& ground) {
    const glm::vec2 size = ground.bounds().size();
    const glm::vec2 range = height_range_of(ground);
    return phrase("{} × {} samples, {:.7g} × {:.7g} m, heights {:.3f} to {:.3f} m",
                  ground.heights.width(), ground.heights.height(), size.x, size.y, range.x,
                  range.y);
}

}  // namespace wend
