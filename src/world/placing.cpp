#include "wend/world/placing.h"

#include <algorithm>

namespace wend {
namespace {

/// `local` is in metres from the maze's centre.
bool is_at_a_door(glm::vec2 local, const Site& site, float berth) {
    constexpr float doorway = 3.0F;  // Metres aside, within, or beyond the berth.
    const auto faces = [&](const Entrance& entrance) {
        const glm::vec2 offset = local - entrance.at;
        return glm::dot(offset, entrance.outward) > -doorway &&
               std::abs(cross(entrance.outward, offset)) < doorway;
    };
    return std::ranges::any_of(site.survey->entrances, faces) &&
           distance_outside(site.plot.outline, site.maze.placement.to_map(local)) < berth + doorway;
}

}  // namespace

Project with_placed(Project project, ObjectId maze, const Placement& placement,
                    const World& world) {
    const auto moved = std::ranges::find(project.mazes, maze, &Maze::id);
    if (moved == project.mazes.end() || moved->placement == placement) {
        return project;
    }
    const Placement before = std::exchange(moved->placement, placement);
    const Site* const site = world.find(maze);
    if (site == nullptr || !site->footprint) {
        return project;
    }
    const Bounds map = project.landscape.bounds();
    for (Road& road : project.roads) {
        const float berth = berth_of(site->plot, {road.shape.width}, world.ground().spacing);
        for (glm::vec2& stop : road.shape.stops) {
            if (const glm::vec2 local = before.to_local(stop); is_at_a_door(local, *site, berth)) {
                // To the millimetre, so that the many steps of a slider add up to nothing.
                stop = glm::clamp(glm::round(placement.to_map(local) * 1e3F) / 1e3F, map.low,
                                  map.high);
            }
        }
    }
    return project;
}

}  // namespace wend
