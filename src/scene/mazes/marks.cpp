// Meshes the marks of a maze's start and goal, and its solution.

#include <algorithm>
#include <array>
#include <limits>
#include <tuple>

#include "wend/footprint/shapes.h"
#include "wend/scene/maze_meshes.h"
#include "wend/scene/wall_meshes.h"

namespace wend {
namespace {

// Both are far enough above the gravel, and from each other, not to flicker from the air.
constexpr float mark_height = 0.06F;
constexpr float guide_height = 0.1F;

/// Makes a strip along `line`, with a square at each bend. It is cheap enough for a route of any
/// length.
Mesh ribbon(const std::vector<glm::vec3>& line, float width, Colour colour) {
    Mesh mesh;
    for (std::size_t i = 1; i < line.size(); ++i) {
        const glm::vec3 leg = line[i] - line[i - 1];
        if (plan_of(leg) == glm::vec2(0.0F)) {
            continue;
        }
        const glm::vec2 ahead = glm::normalize(plan_of(leg)) * width / 2.0F;
        const glm::vec3 along = lifted_to(leg.y == 0.0F ? ahead : glm::vec2(0.0F), 0.0F);
        const glm::vec3 right = lifted_to(quarter_turn(ahead), 0.0F);
        std::uint32_t last = 0;
        for (const glm::vec3 corner : {line[i - 1] - along + right, line[i] + along + right,
                                       line[i] + along - right, line[i - 1] - along - right}) {
            last = mesh.add({.position = corner, .colour = colour});
        }
        mesh.add_quad(last - 3, last - 2, last - 1, last);
    }
    return mesh;
}

/// Makes the ribbon of the solution, `height` metres over the floor or just over a footbridge.
Mesh route_ribbon(const Site& site, float width, float height) {
    Mesh mesh;
    const Polyline& route = site.survey->route;
    for (const Polyline& part : height > Footbridge::headroom ? site.bridges->seen_from_above(route)
                                                              : std::vector(1, route)) {
        std::vector<glm::vec3> line = site.bridges->lifted(part);
        for (glm::vec3& point : line) {
            point.y = std::max(point.y * 1.04F + guide_height, height);
        }
        mesh.append(ribbon(line, width, solution_colour));
    }
    return mesh;
}

/// Makes a round flagstone, inlaid with a ring and a star in a hint of `colour`.
Mesh medallion(glm::vec2 centre, float radius, Colour colour) {
    constexpr Colour stone{161, 155, 140};
    const auto disc = [&](float share) {
        return thicken({{centre}}, 2.0F * share * radius, Ends::round);
    };
    Ring star;
    for (int i = 0; i < 16; ++i) {
        const float reach = std::array{0.74F, 0.2F, 0.48F, 0.2F}.at(i % 4);
        star.push_back(centre + reach * radius * direction_at(static_cast<float>(i) / 16.0F));
    }
    const Outlines inlay = unite({star}, subtract(disc(0.88F), disc(0.79F)));
    const auto muted = [](std::uint8_t channel) {
        return static_cast<std::uint8_t>(54 + channel / 4);
    };
    Mesh mesh = extrude(subtract(disc(1.0F), inlay), 0.0F, mark_height, stone);
    mesh.append(
        extrude(inlay, 0.0F, mark_height, {muted(colour.r), muted(colour.g), muted(colour.b)}));
    return mesh;
}

}  // namespace

std::vector<Part> mesh_marks(const Site& site) {
    const Survey& survey = *site.survey;
    const WallSettings& walls = site.maze.walls;
    float highest_wall = walls.height;
    for (const WallCoat& coat : site.maze.coats) {
        highest_wall = std::max(highest_wall, coat.height.value_or(0.0F));
    }
    std::vector<Part> parts;
    for (const auto& [place, colour] :
         {std::pair(survey.start, start_colour), {survey.goal, goal_colour}}) {
        if (place) {
            add_part(parts, medallion(*place, 0.25F * std::min(walls.corridor, 3.0F), colour),
                     MaterialId::flagstone);
        }
    }
    // An eye above the walls sees the route over them, where nothing breaks it. One below sees it
    // on the floor.
    constexpr float unbounded = std::numeric_limits<float>::max();
    const float over_the_walls = highest_wall + 0.4F;
    for (const auto& [share, height, seen_from] :
         {std::tuple(0.2F, guide_height, glm::vec2(-unbounded, over_the_walls + 1.0F)),
          {0.3F, over_the_walls, {over_the_walls + 1.0F, unbounded}}}) {
        if (length_of(survey.route) > 0.0F) {
            parts.push_back({.mesh = std::make_shared<const Mesh>(
                                 route_ribbon(site, share * walls.corridor, height)),
                             .material = MaterialId::guide,
                             .layer = Layer::solution,
                             .seen_from = seen_from});
        }
    }
    return parts;
}

}  // namespace wend
