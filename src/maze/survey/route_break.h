#pragma once

#include "survey/breach.h"
#include "survey/termini.h"

namespace wend {

/// A wall with the start's part on one side and the goal's on the other, or failing that the wall
/// round the start's part that is nearest to the goal. Takes nine bits a node.
template <Network Maze>
glm::vec2 wall_between(const Maze& maze, Termini termini, const std::stop_token& stop) {
    Flood flood(maze, stop);
    std::vector<bool> by_goal(maze.size());
    flood.spread(termini.goal, [&](Node node) {
        maze.for_each_step(node, [&](NetworkStep step) { by_goal[step.to] = true; });
    });
    const glm::vec2 goal = maze.position(termini.goal);
    glm::vec2 best = goal;
    std::pair least(true, std::numeric_limits<float>::infinity());
    flood.spread(termini.start, [&](Node node) {
        maze.for_each_step(node, [&](NetworkStep step) {
            if (step.way == Way::open) {
                return;
            }
            const glm::vec2 at = maze.position(step.to);
            if (const std::pair rank(!by_goal[step.to], glm::distance(at, goal)); rank < least) {
                least = rank;
                best = at;
            }
        });
    });
    return best;
}

/// Where the way from the start to a goal that it cannot reach is broken: the first wall that a
/// breach would cut.
template <Network Maze>
glm::vec2 route_break(const Maze& maze, Termini termini, const std::stop_token& stop) {
    // A breach takes over eight bytes a node, too much for the grids that are larger than any
    // floor.
    constexpr Node most_to_breach = 6'500'000;
    if (maze.size() > most_to_breach) {
        return wall_between(maze, termini, stop);
    }
    const auto obstacles = obstacles_between(maze, termini.start, termini.goal, stop);
    if (obstacles.empty()) {
        return maze.position(termini.goal);
    }
    const std::vector<Node>& first = obstacles.back();

    // Between cells, a wall is no node of its own.
    if constexpr (requires { maze.wall_between(Node{}, Node{}); }) {
        return maze.wall_between(first[first.size() - 2], first.back());
    } else {
        return maze.position(first[first.size() / 2]);
    }
}

}  // namespace wend
