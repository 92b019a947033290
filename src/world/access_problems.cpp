#include "access_problems.h"

#include <algorithm>

#include "wend/world/attachment.h"

#include "access_search.h"

namespace wend {
namespace {

using Kind = Problem::Kind;

bool is_badly_sited(const World& world, const Site& site) {
    return std::ranges::any_of(world.problems, [&](const Problem& problem) {
        const bool is_its_own = problem.object == site.maze.id;
        // An overlap is listed for the later of the two mazes.
        return problem.kind == Kind::overlap
                   ? is_its_own || encloses(site.plot.outline, problem.at)
                   : is_its_own &&
                         std::ranges::count(
                             std::array{Kind::flooded, Kind::flooded_entrance, Kind::too_steep,
                                        Kind::off_the_map, Kind::narrow_corridors},
                             problem.kind) > 0;
    });
}

/// Whether the artist or the drawing put the start on the floor, where a visit then begins.
bool starts_inside(const Site& site) {
    const Maze& maze = site.maze;
    const auto* const sketch = maze.tracing();
    const bool was_chosen = sketch == nullptr || maze.keep.start || sketch->layout.trace->start;
    return was_chosen && maze.start && !site.footprint->in_wall(*maze.start * pitch_of(maze));
}

std::string reason_of(Barrier barrier) {
    constexpr std::array reasons{to_translate("walls are in the way"),
                                 to_translate("the ground is too steep"),
                                 to_translate("the water is too deep")};
    return translated(reasons.at(static_cast<std::size_t>(barrier)));
}

}  // namespace

std::vector<Problem> access_problems(const World& world, const std::stop_token& stop) {
    std::vector<Problem> problems;
    AccessSearch search(world, stop);
    for (const Site& site : world.sites) {
        if (!site.footprint || !site.survey->start || is_badly_sited(world, site)) {
            continue;
        }
        const Maze& maze = site.maze;
        const std::vector<Entrance>& entrances = site.survey->entrances;
        if (entrances.empty() && !starts_inside(site)) {
            problems.push_back(
                {Kind::no_entrance, maze.id, maze.placement.to_map(*site.survey->start),
                 phrase("{}: it has no entrance, so nobody can walk in.", maze.name)});
        }
        for (const Entrance& entrance : entrances) {
            if (const auto barrier = search.barrier_before(
                    site, entrance, &entrance != &entrances[way_in_of(*site.survey)])) {
                problems.push_back(
                    {Kind::blocked_entrance, maze.id, maze.placement.to_map(entrance.at),
                     phrase("{}: nobody can walk to an entrance from open ground, as {}.",
                            maze.name, reason_of(*barrier))});
            }
        }
    }
    return problems;
}

}  // namespace wend
