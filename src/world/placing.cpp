#include "wend/world/placing.h"

#include <algorithm>

namespace wend {
namespace {

constexpr float doorway = 3.0F;  ///< Metres aside, within, or beyond the berth.

/// How far aside `stop` lies from straight before a door of `maze`. It is `doorway` if at none.
float misfit_of(glm::vec2 stop, const Road& road, const Maze& maze, const World& world) {
    const Site* const site = world.find(maze.id);
    const glm::vec2 local = maze.placement.to_local(stop);
    float least = doorway;
    if (site != nullptr && site->footprint &&
        distance_outside(site->plot.outline, site->maze.placement.to_map(local)) <
            berth_of(site->plot, {road.shape.width}, world.ground().spacing) + doorway) {
        for (const auto& [at, outward] : site->survey->entrances) {
            if (glm::dot(local - at, outward) > -doorway) {
                least = std::min(least, std::abs(cross(outward, local - at)));
            }
        }
    }
    return least;
}

}  // namespace

Project with_placed(Project project, ObjectId maze, const Placement& placement,
                    const World& world) {
    const auto moved = std::ranges::find(project.mazes, maze, &Maze::id);
    if (moved == project.mazes.end() || moved->placement == placement) {
        return project;
    }
    const Bounds map = project.landscape.bounds();
    for (Road& road : project.roads) {
        for (glm::vec2& stop : road.shape.stops) {
            const auto misfit = [&](const Maze& any) { return misfit_of(stop, road, any, world); };
            if (misfit(*moved) < doorway &&
                std::ranges::min_element(project.mazes, {}, misfit) == moved) {
                // To the millimetre, so that the many steps of a slider add up to nothing.
                const glm::vec2 carried = placement.to_map(moved->placement.to_local(stop));
                stop = glm::clamp(glm::round(carried * 1e3F) / 1e3F, map.low, map.high);
            }
        }
    }
    moved->placement = placement;
    return project;
}

}  // namespace wend
