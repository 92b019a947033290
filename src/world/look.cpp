#include "wend/world/look.h"

#include "wend/project/theming.h"

namespace wend {
namespace {

/// Adds a copy of a material to the table, with a maze's own finish over the project's.
MaterialId add_finished(MaterialTable& table, const Finishes& finishes, MaterialId id,
                        const Finish& own) {
    const auto common = finishes.find(id);
    return table.add(finished(id, common == finishes.end() ? own : common->second.under(own)));
}

Substitutes add_materials_of(const Look::MazeFinishes& maze, const Finishes& finishes,
                             MaterialTable& table) {
    Substitutes substitutes;
    if (maze.floor != Finish{}) {
        substitutes[MaterialId::floor] =
            add_finished(table, finishes, MaterialId::floor, maze.floor);
    }
    if (maze.walls == Finish{}) {
        return substitutes;
    }
    const std::vector<MaterialId> materials = materials_of(maze.style);
    const MaterialId face = substitutes[materials.front()] =
        add_finished(table, finishes, materials.front(), maze.walls);
    for (const MaterialId leaves : std::span(materials).subspan(1)) {
        substitutes[leaves] = add_finished(table, finishes, leaves, {.tint = maze.walls.tint});
        if (std::optional<Foliage>& foliage =
                table.materials.at(static_cast<std::size_t>(face)).foliage) {
            foliage->cards = substitutes[leaves];
        }
    }
    return substitutes;
}

}  // namespace

Substitutes Look::substitutes_of(ObjectId maze) const {
    Substitutes own = substitutes.contains(maze) ? substitutes.at(maze) : Substitutes{};
    if (!inputs.finishes.contains(MaterialId::floor)) {
        own.try_emplace(MaterialId::floor, MaterialId::gravel);
    }
    return own;
}

Shared<Look> build_look(const Project& project, const Shared<Look>& before) {
    Look look{.inputs = {finishes_of(project), project.theme->ground}};
    for (const Maze& maze : project.all<Maze>()) {
        if (maze.wall_finish != Finish{} || maze.floor_finish != Finish{}) {
            look.inputs.mazes.push_back(
                {maze.id, maze.walls.style, maze.wall_finish, maze.floor_finish});
        }
    }
    if (look.inputs == before->inputs) {
        return before;
    }

    MaterialTable table{builtin_materials()->materials, look.inputs.ground};
    const Finishes& earlier = before->inputs.finishes;
    for (const auto& [id, finish] : look.inputs.finishes) {
        const bool is_same = earlier.contains(id) && earlier.at(id) == finish;
        table.materials.at(static_cast<std::size_t>(id)) =
            is_same ? (*before->materials)[id] : finished(id, finish);
    }
    for (const Look::MazeFinishes& maze : look.inputs.mazes) {
        look.substitutes[maze.maze] = add_materials_of(maze, look.inputs.finishes, table);
    }
    look.materials = std::make_shared<const MaterialTable>(std::move(table));
    return look;
}

}  // namespace wend
