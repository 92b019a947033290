#pragma once

#include <memory>

#include "wend/scene/staging.h"
#include "wend/world/body.h"

#include "support/catch.h"
#include "support/gardens.h"

namespace wend {

inline glm::vec2 on_map(glm::vec3 point) {
    return {point.x, point.z};
}

/// A fixture: a small hedge maze, and the places in it that tests begin from.
struct Garden {
    static constexpr float metres_to_wall = 1.0F;

    /// Outside the east hedge, where it has no entrance.
    [[nodiscard]] Body facing_a_wall() const {
        const Site& site = world->sites.front();
        const float face = site.footprint->bounds().high.x;
        const float pitch = site.maze.walls.pitch();
        const float along = site.footprint->in_wall({face - 0.1F, 0}) ? 0 : pitch;
        return {on_map(site.to_world({face + metres_to_wall, along})), 270};
    }

    [[nodiscard]] glm::vec2 goal() const {
        const Site& site = world->sites.front();
        return on_map(site.to_world(*site.survey->goal));
    }

    std::shared_ptr<const World> world = std::make_shared<const World>(build_world(small_garden()));
    Body start = arrival(*world);
};

}  // namespace wend
