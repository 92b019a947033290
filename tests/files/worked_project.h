#pragma once

#include "wend/project/project.h"

#include "project/specimens.h"

namespace wend {

/// Every kind, with all that an artist can add to it.
inline Project worked_project() {
    Landscape land = preset(Landform::island, SeedField::most, 500.5F);
    land = brushed(land, {Brush::Kind::flatten, 12.5F, 0.3F}, {{10, 20}, {33.3F, 40}});
    land = brushed(land, {.kind = Brush::Kind::plant}, {{-7, 20}});
    land = brushed(land, {.kind = Brush::Kind::plant, .species = species_of(TreeKind::palm)},
                   {{7, 20}});
    land = brushed(land, {.kind = Brush::Kind::paint, .layer = GroundRole::snow}, {{7, 30}});
    Project project{land};
    project =
        with_added(project, Mountain{.shape = {{1.5F, 2}, 30, 40, Profile::linear, 0.1F, 77}});
    project = with_added(project, Spring{.shape = {{3, 4.5F}, 0.3F, 2.5F}});
    project = with_added(project, Spring{});
    project = with_added(project,
                         Road{.shape = road_of(RoadPreset::footpath, {{1, 2}, {3.5F, 4}, {9, 1}})});
    project.all<Road>()[0].shape.no_tunnels = true;
    project = with_added(project, Waves{.shape = {{2, 3}, 1.5F, 7.0F, 0.1F}});
    project = with_added(project, Marker{.name = "Lookout", .shape = {{5, 6}, 135.0F}});
    project.weather = {.hour = 7.25F, .cloud_cover = 0.9F};
    Mask notched({9, 7}, 1);
    notched[{0, 0}] = 0;
    for (Maze maze : one_of_each(9)) {
        maze = laid_out(with_mask(maze, notched, false));
        maze = painted(maze, {Paint::wall, Stroke::Shape::ruled, {{0.1F, 0.2F}, {1.0F / 3, 2}}});
        maze = with_end(with_solution(maze, {{0, 0}, {1, 1}}), End::goal, {1.5F, -0.5F});
        maze.keep.solution = {{0, 0}, {1e-7F, 1}};
        maze.keep.locks = {{{-1, -1}, {0.7F, 2}}};
        maze.name += " \"Łódź\" 迷路 🌿\\\n\t</>";
        maze.placement = {{100.1F, 77.7F}, -12.3F};
        maze.walls.style = WallStyle::stone;
        maze.walls.ruin = 0.3F;
        maze.walls.outer_height = 3.5F;
        maze.own_settings = {"style"};
        maze.coats = {{{{0.5F, 1}, {2, 1}}, 0.04F, WallStyle::ice, {}, 0.5F},
                      {{{1, 1}}, 2.0F, {}, 0.7F, {}}};
        maze.wall_finish = {.tint = {200, 100, 50}, .size = 3.0F};
        maze.footing = Footing::drape;
        project = with_added(project, maze);
    }
    SketchRecipe& sketch = std::get<SketchDesign>(project.all<Maze>().back().design).recipe;
    sketch.threshold = 99;
    sketch.extraction = Extraction::bold_lines;
    sketch.checked = true;
    sketch.choices = {{{0.25F, 0.5F}, true}, {{0.1F, 0.3F}, false}};
    Shared<Trace>& traced = project.all<Maze>().back().tracing()->layout.trace;
    Trace doubted = *traced;
    doubted.doubts = {{Doubt::Kind::room, {0.5F, -1.25F}}};
    doubted.narrows = {{{0.0F, 0.5F}, {0.25F, 0.5F}}};
    traced = doubted;
    sketch.source = "迷路.png";
    sketch.corners = Quad{{{0.1F, 0.0F}, {0.9F, 0.1F}, {1.0F, 1.0F}, {0.0F, 0.8F}}};
    project.all<Maze>().back().seed = 0;  // A sketch has none.
    return project;
}

}  // namespace wend
