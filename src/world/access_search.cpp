#include "access_search.h"

#include <algorithm>
#include <queue>
#include <set>
#include <unordered_set>

#include "wend/world/body.h"

#include "props/wall_probe.h"

namespace wend {
namespace {

/// Ground this many metres from every maze is open. The banks round a levelled plot end within it.
constexpr float open_distance = 32.0F;

/// Metres. The search keeps one place in each square of this side, which finds any gap that a body
/// fits through, since the place slides clear of the walls.
constexpr float search_stride = 0.3F;

/// A place from which a walker may be able to come to `toward`, which leads to the entrance.
struct Step {
    /// This is the straight distance from the entrance. The farthest step is tried first.
    float distance;
    glm::vec2 from;
    glm::vec2 toward;

    bool operator<(const Step& other) const { return distance < other.distance; }
};

std::int64_t square_of(glm::vec2 place) {
    const glm::ivec2 square = glm::floor(place / search_stride);
    return std::int64_t{square.y} * 0x1'0000'0000 + square.x;
}

/// Whether `place` is in the opening of `entrance`, and no farther into the maze.
bool is_in_doorway(const Site& site, const Entrance& entrance, glm::vec2 place) {
    const glm::vec2 offset = site.maze.placement.to_local(place) - entrance.at;
    return glm::length(offset) < site.maze.walls.pitch() &&
           glm::dot(offset, entrance.outward) > -2.0F * search_stride;
}

/// Returns the rise over run of the ground, or of the ice where that covers it.
float steepness_underfoot(const World& world, glm::vec2 place) {
    constexpr float run = 0.5F;
    const auto rise = [&](glm::vec2 way) {
        return feet_at(world, place + way).y - feet_at(world, place - way).y;
    };
    return glm::length(glm::vec2(rise({run / 2.0F, 0.0F}), rise({0.0F, run / 2.0F}))) / run;
}

}  // namespace

AccessSearch::AccessSearch(const World& world, std::stop_token stop)
    : world_(world), stop_(std::move(stop)) {}

std::optional<Barrier> AccessSearch::barrier_before(const Site& site, const Entrance& entrance,
                                                    bool may_lead_on) {
    const glm::vec2 door = site.maze.placement.to_map(entrance.at);
    std::priority_queue<Step> frontier;
    std::unordered_set<std::int64_t> reached;
    const auto begin_at = [&](glm::vec2 place) {
        place = clear_of_obstacles(world_, place);
        frontier.push({glm::distance(place, door), place, place});
    };
    begin_at(door);

    std::set<const Site*> passed{&site};
    std::array<int, 3> refusals{};
    while (!frontier.empty()) {
        throw_if_cancelled(stop_);
        const auto [distance, place, toward] = frontier.top();
        frontier.pop();
        if (reached.contains(square_of(place))) {
            continue;
        }
        const Site* const within = site_at(world_, place);
        if (within && std::ranges::none_of(within->survey->entrances, [&](const Entrance& other) {
                return (within != &site || &other == &entrance) &&
                       is_in_doorway(*within, other, place);
            })) {
            continue;
        }
        if (const std::optional<Barrier> barrier = barrier_between(place, toward)) {
            ++refusals.at(static_cast<std::size_t>(*barrier));
            continue;
        }
        reached.insert(square_of(place));
        if (within == nullptr ? is_open_ground(place) : may_lead_on && within != &site) {
            return std::nullopt;
        }
        // Another maze's own survey says whether its entrances are joined.
        if (within != nullptr && passed.insert(within).second && within->survey->faults.empty()) {
            for (const Entrance& other : within->survey->entrances) {
                begin_at(within->maze.placement.to_map(other.at));
            }
        }
        for (const glm::vec2 way : grid_ways) {
            if (!reached.contains(square_of(place + search_stride * way))) {
                const glm::vec2 next = clear_of_obstacles(world_, place + search_stride * way);
                frontier.push({glm::distance(next, door), next, place});
            }
        }
    }
    return static_cast<Barrier>(std::ranges::max_element(refusals) - refusals.begin());
}

bool AccessSearch::is_open_ground(glm::vec2 place) const {
    const auto is_near = [&](const Site& site) {
        return site.footprint &&
               site.footprint->bounds()
                   .grown(open_distance)
                   .contains(site.maze.placement.to_local(place)) &&
               distance_outside(site.plot.outline, place) < open_distance;
    };
    const auto road = world_.land->roads().nearest(place, 0.0F, is_on_surface);
    return road || !world_.ground().bounds().contains(place) ||
           std::ranges::none_of(world_.sites, is_near);
}

std::optional<Barrier> AccessSearch::barrier_between(glm::vec2 from, glm::vec2 to) const {
    if (world_.wading_depth_at(from) > deepest_wade) {
        return Barrier::water;
    }
    // A walker could zigzag up a cliff, but nobody would think of it as a way in.
    if (feet_at(world_, to).y > feet_at(world_, from).y &&
        steepness_underfoot(world_, (from + to) / 2.0F) > steepest_climb) {
        return Barrier::slope;
    }
    constexpr float near_enough = 0.1F * search_stride;
    const bool arrives =
        glm::distance(walk(world_, {from}, to - from).position, to) < near_enough &&
        glm::distance(clear_of_obstacles(world_, from), from) < near_enough;
    return arrives ? std::nullopt : std::optional(Barrier::walls);
}

}  // namespace wend
