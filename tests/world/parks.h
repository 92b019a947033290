#pragma once

#include "wend/project/maze_edits.h"
#include "wend/world/world.h"

#include "support/roadscapes.h"

namespace wend {

inline Project with_maze(Project project, glm::vec2 centre) {
    return with_added(std::move(project),
                      laid_out({.placement = {centre}, .design = GridDesign{}, .seed = 3}));
}

inline bool is_paved_to(const World& world, glm::vec2 door) {
    return std::ranges::any_of(world.land->roads().ways(), [&](const Roadway& way) {
        return std::ranges::any_of(way.thresholds, [&](std::optional<glm::vec2> threshold) {
            return threshold && glm::distance(*threshold, door) < 1.0F;
        });
    });
}

inline float distance_to(const Roadway& way, glm::vec2 point) {
    float least = 1e9F;
    for (const Station& station : way.stations) {
        least = std::min(least, glm::distance(station.on_map(), point));
    }
    return least;
}

}  // namespace wend
