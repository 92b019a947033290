#include <map>

#include <fmt/core.h>

#include "wend/footprint/tiles.h"
#include "wend/scene/draping.h"
#include "wend/scene/maze_meshes.h"
#include "wend/scene/tessellation.h"
#include "wend/world/body.h"
#include "wend/world/mesh_limit.h"

#include "foliage_cards.h"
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

std::vector<Model::Piece> pieces_of(Model& model, const World& world, std::span<const Part> parts,
                                    MazeRole role) {
    std::vector<Model::Piece> pieces;
    for (const Part& part : parts) {
        if (part.role == role) {
            pieces.push_back(piece_of(model, *part.mesh, world.materials()[part.material]));
        }
    }
    return pieces;
}

/// The props are laid out again, round the maze by itself on flat ground.
void add_props_of(Model& model, const Maze& maze, const Project& project) {
    Project alone = project_around(maze);
    Maze& moved = alone.all<Maze>().front();
    moved.id = maze.id;
    moved.walls = maze.walls;
    moved.placement.degrees = 0.0F;
    alone.theme = project.theme;
    alone.finishes = project.finishes;
    std::ranges::copy_if(
        project.all<Prop>(), std::back_inserter(alone.all<Prop>()), [&](const Prop& prop) {
            return prop.rule || std::ranges::count(prop.anchors, maze.id, &Anchor::maze) > 0;
        });
    if (!alone.all<Prop>().empty()) {
        const World world = build_world(alone);
        add_props(model, world, Hulls::none, world.sites.front().to_world({}));
    }
}

/// Adds the maze in its own frame. Each name begins with `prefix`.
void add_maze(Model& model, const World& world, const Site& site, const std::string& prefix,
              std::optional<std::size_t> parent, Hulls hulls, const Task& task) {
    const auto add = [&](const std::string& name, std::span<const Part> parts, MazeRole role) {
        model.add({.name = prefix + name,
                   .parent = parent,
                   .is_detail = role == MazeRole::growth,
                   .is_solid = role <= MazeRole::footbridges},
                  pieces_of(model, world, parts, role));
    };
    add("floor", floor_of(world, site), MazeRole::floor);
    task.report("mazes");
    std::vector<Part> walls = walls_of(world, site);
    const float cards_a_metre = cards_a_metre_in(site);
    auto first = walls.begin();
    for (const auto& [square, tile] : tiles_of(site.footprint->walls(), chunk_side)) {
        task.report("mazes");
        const auto end = std::find_if(
            first, walls.end(), [&, &own = square](const Part& part) { return part.chunk != own; });
        const std::vector<Part> chunk(std::make_move_iterator(std::exchange(first, end)),
                                      std::make_move_iterator(end));
        add(fmt::format("walls_{}", number_of_chunk(square)), chunk, MazeRole::walls);
        if (hulls == Hulls::convex) {
            add_hulls(model, hulls_of_walls(site, tile));
        }
        add(fmt::format("growth_{}", number_of_chunk(square)), chunk, MazeRole::growth);
        std::vector<Model::Piece> foliage;
        for (auto& [material, cards] : foliage_cards_of(chunk, world.materials(), cards_a_metre)) {
            foliage.push_back(piece_of(model, std::move(cards), world.materials()[material]));
        }
        model.add({.name = fmt::format("{}foliage_{}", prefix, number_of_chunk(square)),
                   .parent = parent,
                   .is_detail = true},
                  std::move(foliage));
    }
    if (!site.bridges->all().empty()) {
        add("footbridges", footbridges_of(world, site), MazeRole::footbridges);
        if (hulls == Hulls::convex) {
            add_hulls(model, hulls_of_footbridges(site));
        }
    }
    add("verge", verge_of(world, site), MazeRole::verge);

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

void add_site(Model& model, const World& world, const Site& site, Hulls hulls, const Task& task) {
    const Placement& placement = site.maze.placement;
    const std::size_t group = model.add({.name = site.maze.name,
                                         .at = {placement.centre.x, site.level, placement.centre.y},
                                         .yaw_degrees = placement.degrees});
    add_maze(model, world, site, site.maze.name + '_', group, hulls, task);
}

Model model_of(const Maze& maze, const Project& project) {
    require_standing(maze);
    World alone;
    alone.project.theme = project.theme;
    alone.project.finishes = project.finishes;
    alone.project.all<Maze>() = {maze};
    alone.look = build_look(alone.project);
    alone.sites = build_sites(alone.project, {});
    Site& site = alone.sites.front();
    site.is_meshed = mesh_cost_of(site) <= max_meshed_corners;
    require_meshes(alone);
    Model model;
    add_maze(model, alone, site, "", std::nullopt, Hulls::none, {});
    add_props_of(model, maze, project);
    return model;
}

}  // namespace wend
