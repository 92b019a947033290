#include <map>

#include <fmt/core.h>

#include "wend/footprint/tiles.h"
#include "wend/scene/draping.h"
#include "wend/scene/maze_meshes.h"
#include "wend/scene/tessellation.h"
#include "wend/scene/wall_meshes.h"
#include "wend/world/body.h"
#include "wend/world/mesh_limit.h"

#include "hulls.h"
#include "landmarks.h"
#include "pieces.h"

namespace wend {
namespace {

/// Numbers chunks from 1, in rings outward from the centre, so that a maze that grows keeps its
/// numbers.
int number_of_chunk(const Bounds& square) {
    const glm::ivec2 place = glm::floor(square.centre() / chunk_side);
    const glm::ivec2 out = glm::max(place, -1 - place);
    const int ring = std::max(out.x, out.y);
    const int side = 2 * ring + 2;
    const glm::ivec2 at = place + ring + 1;
    const int along = at.y == 0 || at.y == side - 1 ? at.x + (at.y == 0 ? 0 : side)
                                                    : 2 * (side + at.y - 1) + (at.x == 0 ? 0 : 1);
    return 4 * ring * ring + along + 1;
}

/// Adds the maze in its own frame. Each name begins with `prefix`.
void add_maze(Model& model, const Site& site, const std::string& prefix,
              std::optional<std::size_t> parent, Hulls hulls, const Task& task) {
    const WallSettings& walls = site.maze.walls;
    const auto on_ground = [&](const Mesh& mesh) {
        return site.draped_on
                   ? draped(mesh, site.maze.placement, site.level, (*site.draped_on)->ground)
                   : mesh;
    };
    model.add({.name = prefix + "floor", .parent = parent, .is_solid = true},
              {piece_of(model, on_ground(mesh_floor(*site.footprint)), MaterialId::gravel)});
    for (const auto& [square, tile] : tiles_of(site.footprint->walls(), chunk_side)) {
        task.report("mazes");
        std::map<MaterialId, Mesh> bodies;
        for (const Part& part : mesh_walls(*site.footprint, tile, walls)) {
            bodies[part.material].append(on_ground(*part.mesh));
        }
        std::vector<Model::Piece> pieces;
        pieces.reserve(bodies.size());
        for (auto& [material, body] : bodies) {
            pieces.push_back(piece_of(model, std::move(body), material));
        }
        model.add({.name = fmt::format("{}walls_{}", prefix, number_of_chunk(square)),
                   .parent = parent,
                   .is_solid = true},
                  std::move(pieces));
        if (hulls == Hulls::convex) {
            Mesh top;
            add_level_surface(top, tile, walls.height, {});
            add_hulls(model, hulls_under(on_ground(top), walls.height));
        }
    }

    const auto mark = [&](const std::string& name, glm::vec2 at, float yaw_degrees) {
        model.add({.name = prefix + name,
                   .parent = parent,
                   .at = {at.x, site.to_world(at).y - site.level, at.y},
                   .yaw_degrees = yaw_degrees});
    };
    const Survey& found = *site.survey;
    for (const auto& [name, place] : {std::pair("start", found.start), {"goal", found.goal}}) {
        if (place) {
            mark(name, *place, 0.0F);
        }
    }
    for (std::size_t i = 0; i < found.entrances.size(); ++i) {
        const Entrance& entrance = found.entrances[i];
        mark(fmt::format("entrance_{}", i + 1), entrance.at,
             Body::facing(entrance.at, -entrance.outward).yaw_degrees);
    }
}

}  // namespace

void add_site(Model& model, const Site& site, Hulls hulls, const Task& task) {
    const Placement& placement = site.maze.placement;
    const std::size_t group = model.add({.name = site.maze.name,
                                         .at = {placement.centre.x, site.level, placement.centre.y},
                                         .yaw_degrees = placement.degrees});
    add_maze(model, site, site.maze.name + '_', group, hulls, task);
}

Model model_of(const Maze& maze) {
    require_standing(maze);
    Site site{.maze = maze, .footprint = std::make_shared<const Footprint>(footprint_of(maze))};
    site.is_meshed = mesh_cost_of(site) <= max_meshed_corners;
    World alone;
    alone.sites = {site};
    require_meshes(alone);
    site.survey = std::make_shared<const Survey>(survey(maze, {}, site.footprint.get()));
    Model model;
    add_maze(model, site, "", std::nullopt, Hulls::none, {});
    return model;
}

}  // namespace wend
