#pragma once

#include "survey/flood_fill.h"

namespace wend {

struct Endpoints {
    Node start;
    Node goal;
};

inline bool is_door(const std::vector<Door>& doors, Node node) {
    return std::ranges::binary_search(doors, node, {}, &Door::node);
}

/// Chooses a start when none was given. It is the first door of the largest connected part, or
/// failing that one of the part's far ends.
template <Network Maze>
std::optional<Node> natural_start(const Maze& maze, const std::vector<Door>& doors) {
    FloodFill flood(maze);
    std::optional<Node> start;
    std::size_t largest = 0;
    const auto try_from = [&](Node source) {
        if (flood.reached(source) || !maze.is_floor(source)) {
            return;
        }
        std::size_t size = 0;
        Node last = source;
        flood.spread(source, [&](Node node) {
            ++size;
            last = maze.is_floor(node) ? node : last;
        });
        if (size > largest) {
            largest = size;
            start = is_door(doors, source) ? source : last;
        }
    };
    for (const Door& door : doors) {
        try_from(door.node);
    }
    for (Node node = 0; node < maze.size(); ++node) {
        try_from(node);
    }
    return start;
}

/// The other end of the maze from `end`: the farthest other door, or else the farthest place.
template <Network Maze>
Node other_end(const Maze& maze, const std::vector<Door>& doors, Node end, float corridor) {
    const auto another_door = [&](Node node) {
        return is_door(doors, node) &&
               glm::distance(maze.position(node), maze.position(end)) > corridor;
    };
    if (const Node door = farthest(maze, end, another_door); door != end) {
        return door;
    }
    // If there are just two doors, the other one is meant as the way out even if it cannot be
    // reached.
    if (doors.size() == 2 && another_door(doors[0].node) != another_door(doors[1].node)) {
        return doors[another_door(doors[0].node) ? 0 : 1].node;
    }
    return farthest(maze, end, [&](Node node) { return maze.is_floor(node); });
}

/// Returns nothing if the maze has no floor. `doors` must be sorted by node.
template <Network Maze>
std::optional<Endpoints> choose_endpoints(const Maze& maze, const std::vector<Door>& doors,
                                          const SurveyRequest& request, float corridor) {
    if (request.goal) {
        const std::optional<Node> goal = maze.nearest_floor(*request.goal);
        if (!goal) {
            return std::nullopt;
        }
        return Endpoints{request.start ? maze.nearest_floor(*request.start).value()
                                       : other_end(maze, doors, *goal, corridor),
                         *goal};
    }
    const std::optional<Node> start =
        request.start ? maze.nearest_floor(*request.start) : natural_start(maze, doors);
    if (!start) {
        return std::nullopt;
    }
    return Endpoints{*start, other_end(maze, doors, *start, corridor)};
}

}  // namespace wend
