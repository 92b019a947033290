#pragma once

#include "survey/breach.h"
#include "survey/endpoints.h"

namespace wend {

/// Finds a wall with the start's part of the maze on one side and the goal's on the other. Failing
/// that, it takes the wall round the start's part that is nearest to the goal. It needs nine bits a
/// node.
template <Network Maze>
glm::vec2 wall_between(const Maze& maze, Endpoints endpoints, const std::stop_token& stop) {
    FloodFill flood(maze, stop);
    std::vector<bool> by_goal(maze.size());
    flood.spread(endpoints.goal, [&](Node node) {
        maze.for_each_step(node, [&](NetworkStep step) { by_goal[step.to] = true; });
    });
    const glm::vec2 goal = maze.position(endpoints.goal);
    glm::vec2 best = goal;
    std::pair least(true, std::numeric_limits<float>::infinity());
    flood.spread(endpoints.start, [&](Node node) {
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

/// Finds where the way from the start to an unreachable goal is broken. That is the first wall that
/// a breach would cut.
template <Network Maze>
glm::vec2 route_break(const Maze& maze, Endpoints endpoints, const std::stop_token& stop) {
    // Finding a breach takes over eight bytes a node. That is too much for the largest grids, which
    // have more nodes than any `Floor`.
    constexpr Node most_to_breach = 6'500'000;
    if (maze.size() > most_to_breach) {
        return wall_between(maze, endpoints, stop);
    }
    const auto obstacles = obstacles_between(maze, endpoints.start, endpoints.goal, stop);
    if (obstacles.empty()) {
        return maze.position(endpoints.goal);
    }
    const std::vector<Node>& first = obstacles.back();

    // In a network of cells, a wall lies between two nodes and is not a node itself.
    if constexpr (requires { maze.wall_between(Node{}, Node{}); }) {
        return maze.wall_between(first[first.size() - 2], first.back());
    } else {
        return maze.position(first[first.size() / 2]);
    }
}

}  // namespace wend
