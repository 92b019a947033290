#include "wend/world/mesh_limit.h"

#include <algorithm>

#include "wend/base/failure.h"
#include "wend/footprint/wall_style.h"

namespace wend {

std::int64_t corners_in(const Footprint& footprint) {
    std::int64_t corners = 0;
    for (const Ring& ring : footprint.walls()) {
        corners += std::ssize(ring);
    }
    return corners;
}

std::int64_t mesh_cost_of(const Site& site) {
    std::int64_t corners = corners_in(*site.footprint);
    if (site.draped_on) {
        const glm::dvec2 squares =
            site.footprint->bounds().size() / (*site.draped_on)->ground.spacing;
        corners = 2 * corners + static_cast<std::int64_t>(squares.x * squares.y);
    }
    int cost = traits_of(site.maze.walls.style).mesh_cost;
    for (const WallCoat& coat : site.maze.coats) {
        cost = std::max<int>(cost, traits_of(coat.style.value_or(site.maze.walls.style)).mesh_cost);
    }
    constexpr int footbridge_cost = 300;
    return corners * cost + footbridge_cost * std::ssize(site.bridges->all());
}

std::string mesh_limit_reason() {
    return phrase("its walls are past the limit of {} corners for a 3D view or a model",
                  max_meshed_corners);
}

void require_meshes(const World& world) {
    for (const Site& site : world.sites) {
        require_standing(site.maze);
        if (!site.is_meshed) {
            throw bad_input("{}: {}, so make it smaller, or write it as PNG.", site.maze.name,
                            mesh_limit_reason());
        }
    }
}

void require_drawable(const Footprint& footprint) {
    constexpr std::int64_t most_corners = 250'000;
    if (corners_in(footprint) > most_corners) {
        throw bad_input(
            "The walls are past the limit of {} corners for that format, so make the maze smaller.",
            most_corners);
    }
}

}  // namespace wend
