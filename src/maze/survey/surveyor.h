#pragma once

#include <set>

#include "survey/faults.h"
#include "survey/route_break.h"

namespace wend {

/// What a flood from the start finds.
struct Exploration {
    std::vector<Node> path;  ///< To the goal. It is empty if there is none.
    int dead_ends = 0;       ///< The doors, the start and the goal are not counted.
    bool covers_floor = false;
};

template <Network Maze>
Exploration explore(const Maze& maze, const std::vector<Door>& doors, Endpoints endpoints,
                    const std::stop_token& stop) {
    std::set<Node> meant{endpoints.start, endpoints.goal};
    std::ranges::transform(doors, std::inserter(meant, meant.end()), &Door::node);
    std::erase_if(meant, [&](Node node) { return ways_from(maze, node) != 1; });

    // If all that is left without its dead ends can be reached, so can all of those.
    if constexpr (requires { maze.count_dead_ends(); }) {
        const Maze core = maze.without_dead_ends(std::array{endpoints.start, endpoints.goal}, stop);
        FloodFill flood(core, stop);
        flood.spread(endpoints.start, [](Node) {});
        if (flood.covers_floor()) {
            return {flood.path(endpoints.start, endpoints.goal),
                    maze.count_dead_ends() - static_cast<int>(meant.size()), true};
        }
    }
    FloodFill flood(maze, stop);
    Exploration found;
    flood.spread(endpoints.start,
                 [&](Node node) { found.dead_ends += ways_from(maze, node) == 1 ? 1 : 0; });
    found.dead_ends -= static_cast<int>(
        std::ranges::count_if(meant, [&](Node node) { return flood.reached(node); }));
    if (flood.reached(endpoints.goal)) {
        found.path = flood.path(endpoints.start, endpoints.goal);
        found.covers_floor = flood.covers_floor();
    }
    return found;
}

/// Fills in the route, and the counts that say how hard the maze is. Returns whether the start
/// leads to every place.
template <Network Maze>
bool measure(const Maze& maze, const std::vector<Door>& doors, Endpoints endpoints,
             const std::stop_token& stop, Survey& survey) {
    const auto [path, dead_ends, covers_floor] = explore(maze, doors, endpoints, stop);
    survey.dead_ends = dead_ends;
    if (path.empty()) {
        return false;
    }
    survey.route = maze.line_along(path);

    // Junctions that follow one another closely, as they do across a room, count as one decision.
    std::optional<Node> last_junction;
    for (const Node node : std::span(path).first(path.size() - 1)) {
        if (ways_from(maze, node) > (node == endpoints.start ? 1 : 2)) {
            if (!last_junction || !maze.one_junction(*last_junction, node)) {
                ++survey.decisions;
            }
            last_junction = node;
        }
    }
    return covers_floor;
}

/// The corridors as lines from junction to junction.
template <Network Maze>
std::vector<Polyline> centre_lines(const Maze& maze) {
    std::vector<Polyline> lines;
    std::vector<bool> drawn(maze.size());
    const auto draw_from = [&](Node origin) {
        drawn[origin] = true;
        for_each_open(maze, origin, [&](Node first) {
            if (drawn[first]) {
                return;
            }
            std::vector<Node> path{origin, first};
            while (!drawn[path.back()] && ways_from(maze, path.back()) == 2) {
                const Node node = path.back();
                const Node before = path[path.size() - 2];
                drawn[node] = true;
                for_each_open(maze, node, [&](Node next) {
                    if (next != before) {
                        path.push_back(next);
                    }
                });
            }
            lines.push_back(maze.line_along(path));
        });
    };
    // Whatever the first pass leaves is a loop with no junction on it.
    for (const bool loops : {false, true}) {
        for (Node node = 0; node < maze.size(); ++node) {
            if (!drawn[node] && (ways_from(maze, node) == 2) == loops) {
                draw_from(node);
            }
        }
    }
    return lines;
}

/// `floor` is everywhere that a body can go, and `ways` the same nodes thinned to the middle of
/// each corridor. In a maze of cells they are one and the same.
template <Network Maze>
Survey survey_network(const Maze& floor, const Maze& ways, std::vector<Door> doors, float corridor,
                      const SurveyRequest& request) {
    std::ranges::sort(doors, {}, &Door::node);
    Survey survey;
    for (const Door& door : doors) {
        survey.entrances.push_back(door.entrance);
    }
    const auto endpoints = choose_endpoints(ways, doors, request, corridor);
    if (!endpoints) {
        survey.faults.push_back({Fault::Kind::no_route, request.goal.value_or(glm::vec2(0.0F))});
        return survey;
    }
    survey.start = ways.position(endpoints->start);
    survey.goal = ways.position(endpoints->goal);
    // Thinning neither joins nor loses parts of the floor, so if all of `ways` is reached, so is
    // all of `floor`.
    if (!measure(ways, doors, *endpoints, request.stop, survey)) {
        if (!survey.solvable()) {
            survey.faults.push_back(
                {Fault::Kind::no_route, route_break(floor, *endpoints, request.stop)});
        }
        FaultFinder(floor, doors, *endpoints, request.stop).report_to(survey);
    }
    if (request.centre_lines) {
        survey.centre_lines = centre_lines(ways);
    }
    return survey;
}

}  // namespace wend
