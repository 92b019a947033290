#include "wend/world/fixes.h"

#include <algorithm>
#include <cmath>

#include "wend/project/maze_edits.h"

#include "props/dressing.h"

namespace wend {
namespace {

using Kind = Problem::Kind;

/// This is wide enough that no rounding of a curve makes it too narrow for a body again.
constexpr float widened_corridor = 1.5F * body_width;

/// The map grows only if the maze could not lie on it anywhere.
Project with_maze_on_map(Project project, Maze maze) {
    constexpr float forecourt = 6.0F;
    const Bounds room = bounds_of(corners_of(maze)).grown(forecourt);
    float& size = project.landscape.relief.size;
    size = std::clamp(std::ceil(room.longest_side()), size, max_relief_size);
    const Bounds map = project.landscape.bounds();
    const glm::vec2 slack = glm::max(map.size() - room.size(), 0.0F) / 2.0F;
    maze.placement.centre +=
        glm::clamp(room.centre(), map.centre() - slack, map.centre() + slack) - room.centre();
    return with_replaced(std::move(project), std::move(maze));
}

/// `place` is in metres from the maze's centre.
Maze with_gap_closed(Maze maze, glm::vec2 place) {
    for (const Polyline& gap : unsettled_gaps(maze)) {
        if (glm::distance(bounds_of(gap).centre(), place / pitch_of(maze)) < 0.1F) {
            maze = painted(std::move(maze), {.paint = Paint::wall, .points = gap});
        }
    }
    return maze;
}

}  // namespace

Project fixed(Project project, const Problem& problem, const World* before) {
    if (project.find<Road>(problem.object)) {
        const World world = build_world(project, before);
        const std::optional<Refusal>& refusal = world.find_road(problem.object)->laid->refusal;
        if (!refusal || !refusal->relaxed) {
            return project;
        }
        Road road = *world.project.find<Road>(problem.object);
        road.shape = *refusal->relaxed;
        return with_replaced(world.project, std::move(road));
    }
    if (project.find<Prop>(problem.object)) {
        const World world = build_world(project, before);
        return problem.kind == Kind::blocking_prop
                   ? with_moved(
                         world.project, problem.object,
                         place_out_of_the_way(world, *world.project.find<Prop>(problem.object)))
                   : project;
    }
    if (!project.find(problem.object)) {
        return with_moved(std::move(project), problem.object, problem.at);
    }
    Maze maze = *project.find(problem.object);
    const glm::vec2 place = maze.placement.to_local(problem.at);
    switch (problem.kind) {
    case Kind::too_large:
    case Kind::no_road:
    case Kind::no_road_at_all:
    case Kind::dry_waves:
    case Kind::doubtful_trace:
    case Kind::blocking_prop:
    case Kind::too_many_props:
        break;
    case Kind::off_the_map:
        return with_maze_on_map(std::move(project), std::move(maze));
    case Kind::overlap:
    case Kind::blocked_entrance:
    case Kind::flooded:
    case Kind::flooded_entrance:
        maze.placement.centre = free_spot(build_world(project, before), maze);
        break;
    case Kind::no_entrance:
        maze = with_entrance_near(maze, place / pitch_of(maze));
        break;
    case Kind::too_steep:
        maze.footing = Footing::level;
        break;
    case Kind::narrow_corridors: {
        WallSettings widened = maze.walls;
        widened.corridor = widened_corridor;
        maze = with_walls(std::move(maze), widened);
        break;
    }
    case Kind::steep_steps:
        while (std::ranges::any_of(footbridges_of(maze).all(), &Footbridge::is_too_steep)) {
            WallSettings widened = maze.walls;
            widened.corridor = std::floor(10.0F * widened.corridor + 1.5F) / 10.0F;
            maze = with_walls(std::move(maze), widened);
        }
        break;
    case Kind::doubtful_gap:
        maze = with_gap_closed(std::move(maze), place);
        break;
    case Kind::no_route:
        // The problem marks the first wall in the way, and there may be more behind it.
        maze = opened_to(maze, survey(maze).goal.value_or(place));
        break;
    case Kind::sealed_area:
    case Kind::narrow_passage:
    case Kind::blind_entrance:
        maze = opened_to(std::move(maze), place);
        break;
    }
    return with_replaced(std::move(project), std::move(maze));
}

Project with_all_fixed(Project project, const World* before, const Task& task) {
    World world = build_world(project, before, task);
    // A fix that leaves its problem standing is not tried again. A maze that finds no free ground
    // may be sent from one bad place to another, so it gets a few moves in all.
    std::vector<Problem> tried;
    const auto is_new = [&](const Problem& problem) {
        constexpr int most_moves = 4;
        const bool moves = problem.kind == Kind::overlap || problem.kind == Kind::flooded ||
                           problem.kind == Kind::flooded_entrance ||
                           problem.kind == Kind::blocked_entrance;
        const auto tries = std::ranges::count_if(tried, [&](const Problem& earlier) {
            return earlier.kind == problem.kind && earlier.object == problem.object &&
                   (moves || glm::distance(earlier.at, problem.at) < body_width);
        });
        return tries < (moves ? most_moves : 1);
    };
    for (;;) {
        const auto next = std::ranges::find_if(world.problems, is_new);
        if (next == world.problems.end()) {
            return project;
        }
        // A fix that does nothing must leave the project equal to the one that was given.
        if (const Project mended = fixed(world.project, tried.emplace_back(*next), &world);
            mended != world.project) {
            world = build_world(mended, &world, task);
            project = world.project;
        }
    }
}

}  // namespace wend
