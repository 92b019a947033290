#pragma once

#include "wend/world/body.h"
#include "wend/world/world.h"

namespace wend {

inline Prop rule_of(BuiltinProp model, PropRule::Place on, float share = 1) {
    return {.model = model, .rule = PropRule{.on = on, .share = share}};
}

/// Floods the first maze from where a visit begins, by the walker's own steps. Returns how many of
/// its junctions and ends are never come near, and one more if its goal is not reached.
inline int places_shut_off(const World& world, float stride = 0.35F) {
    const Site& site = world.sites.front();
    const Bounds room = bounds_of(corners_of(site.maze)).grown(4);
    Grid<std::uint8_t> reached(glm::ivec2(room.size() / stride) + 1);
    PointIndex<int> trodden(1.0F);
    bool has_won = false;
    for (std::vector waiting{arrival(world).position}; !waiting.empty();) {
        const glm::vec2 at = waiting.back();
        waiting.pop_back();
        trodden.add(at, 0);
        has_won = has_won || at_goal(world, at);
        for (const glm::vec2 way : grid_ways) {
            const auto is_new = [&](glm::vec2 point) {
                return room.contains(point) && reached[(point - room.low) / stride] == 0;
            };
            // Outside, it keeps to the way in, so that it cannot go round a blockage.
            const auto is_allowed = [&](glm::vec2 point) {
                const glm::vec2 local = site.frame.to_local(point);
                return encloses(site.footprint->ground(), local) ||
                       std::ranges::any_of(site.survey->entrances, [&](const Entrance& entrance) {
                           return glm::distance(local, entrance.at + 1.5F * entrance.outward) <
                                  2.2F;
                       });
            };
            if (!is_new(at + stride * way)) {
                continue;
            }
            if (const glm::vec2 next = walk(world, {at}, stride * way).position;
                is_new(next) && is_allowed(next)) {
                reached[(next - room.low) / stride] = 1;
                waiting.push_back(next);
            }
        }
    }

    int missed = has_won ? 0 : 1;
    const auto visit = [&](glm::vec2 local) {
        const glm::vec2 place = site.frame.to_map(local);
        const PlacedProp* const prop = world.props->nearest(place, 0);
        const float reach = 0.5F * site.maze.walls.corridor + 0.1F +
                            (prop ? world.props->outline_of(*prop).reach() : 0);
        bool is_near = false;
        trodden.for_each_near(place, reach, [&](int, float) { is_near = true; });
        missed += is_near ? 0 : 1;
    };
    for (const Polyline& line : survey(site.maze, {.centre_lines = true}).centre_lines) {
        visit(line.front());
        visit(line.back());
    }
    return missed;
}

}  // namespace wend
