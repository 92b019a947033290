#pragma once

#include <algorithm>
#include <limits>
#include <queue>

#include "wend/base/cancel.h"

#include "survey/network.h"

namespace wend {

/// Finds the least that must be cut between two places, by Dijkstra's search in which walking costs
/// nothing. Each obstacle is the nodes from the floor on one side of it to the floor on the other.
/// They come in order from `target` back to `source`.
template <Network Maze>
std::vector<std::vector<Node>> obstacles_between(const Maze& maze, Node source, Node target,
                                                 const std::stop_token& stop = {}) {
    std::vector<float> cuts(maze.size(), std::numeric_limits<float>::infinity());
    std::vector<Node> parents(maze.size(), source);
    using Entry = std::pair<float, Node>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    open.emplace(cuts[source] = 0.0F, source);
    while (!open.empty() && open.top().second != target) {
        throw_if_cancelled(stop);
        const Entry best = open.top();
        open.pop();
        if (best.first > cuts[best.second]) {
            continue;
        }
        maze.for_each_step(best.second, [&](NetworkStep step) {
            if (best.first + step.cut < cuts[step.to]) {
                open.emplace(cuts[step.to] = best.first + step.cut, step.to);
                parents[step.to] = best.second;
            }
        });
    }

    std::vector<std::vector<Node>> obstacles;
    std::vector<Node> stretch;
    for (Node node = target; !open.empty(); node = parents[node]) {
        stretch.push_back(node);
        const bool last = node == source;
        if (last || (maze.is_floor(node) && cuts[parents[node]] == cuts[node])) {
            if (cuts[stretch.front()] > cuts[node]) {
                obstacles.push_back(stretch);
            }
            stretch.assign(1, node);
        }
        if (last) {
            break;
        }
    }
    return obstacles;
}

/// A stroke through each of the obstacles between two places.
template <Network Maze>
std::vector<Stroke> breach_network(const Maze& maze, glm::vec2 from, glm::vec2 to) {
    const auto source = maze.nearest_floor(from);
    const auto target = maze.nearest_floor(to);
    if (!source || !target) {
        return {{.paint = Paint::road, .shape = Stroke::Shape::ruled, .points = {from, to}}};
    }
    std::vector<Stroke> strokes;
    for (const std::vector<Node>& obstacle : obstacles_between(maze, *source, *target)) {
        strokes.push_back({Paint::road, Stroke::Shape::doorway, maze.line_along(obstacle)});
    }
    return strokes;
}

}  // namespace wend
