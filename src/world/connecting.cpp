#include "wend/world/connecting.h"

#include <algorithm>
#include <limits>
#include <numeric>

#include "wend/base/failure.h"

namespace wend {
namespace {

// In metres from a door to a road that passes it.
constexpr float short_walk = 25.0F;
constexpr float long_walk = 60.0F;

/// In percent, for a path to a door that a footpath's grade does not reach.
constexpr float steep_path = 35.0F;

/// The entrance at a maze's start.
struct Door {
    const Site* site;
    Entrance entrance;
    glm::vec2 stop;  ///< Where roads to it end.
};

/// In tenths of a metre, which read well in a project.
glm::vec2 stop_near(glm::vec2 point, const World& world) {
    const Bounds map = world.ground().bounds();
    return glm::clamp(glm::round(point * 10.0F) / 10.0F, map.low, map.high);
}

/// The nearest to a door that a road of `width` can end.
glm::vec2 forecourt_of(const Door& door, float width, const World& world) {
    const Placement& placement = door.site->maze.placement;
    const float room = berth_of(door.site->plot, {width}, world.ground().spacing) + 0.4F;
    glm::vec2 at = placement.to_map(door.entrance.at);
    while (distance_outside(door.site->plot.outline, at) < room) {
        at += 0.2F * placement.turn(door.entrance.outward);
    }
    return stop_near(at, world);
}

std::vector<Door> doors_of(const Project& project, const World& world, float width) {
    std::vector<Door> doors;
    for (const Site& site : world.sites) {
        const Survey& survey = *site.survey;
        if (!site.footprint || survey.entrances.empty()) {
            continue;
        }
        Door& door = doors.emplace_back(
            Door{&site, std::ranges::min(survey.entrances, {}, [&](const Entrance& way_in) {
                     return glm::distance(way_in.at, survey.start.value_or(way_in.at));
                 })});
        door.stop = forecourt_of(door, width, world);
        // It may have its path already.
        const glm::vec2 step = forecourt_of(door, road_of(RoadPreset::footpath).width, world);
        for (const Road& road : project.roads) {
            const Polyline& stops = road.shape.stops;
            if (glm::distance(stops.back(), step) < 1.0F &&
                glm::distance(stops.front(), step) < long_walk + short_walk) {
                door.stop = stops.front();
            }
        }
    }
    return doors;
}

bool are_together(const Door& a, const Door& b, const Road::Shape& pattern) {
    return glm::distance(a.stop, b.stop) < 2.0F * pattern.width + 3.0F;
}

float steepness_at(const Door& door, const World& world) {
    return glm::length(world.ground().slope_at(world.ground().sample_at(door.stop)));
}

/// Adds roads one by one, and builds each so that the next can be fitted to it.
class Connector {
public:
    Connector(Project project, World world, const Road::Shape& pattern, const Task& task)
        : project_(std::move(project)), world_(std::move(world)), pattern_(pattern), task_(task) {}

    void link(Door& from, Door& to) {
        approach(from);
        approach(to);
        if (!are_together(from, to, pattern_)) {
            Road road{.name = phrase("{} to {}", from.site->maze.name, to.site->maze.name),
                      .shape = pattern_};
            road.shape.stops = {from.stop, to.stop};
            project_ = with_added(std::move(project_), std::move(road));
        }
    }

    [[nodiscard]] Project finish() && { return std::move(project_); }

private:
    /// Where a road passes above or below a door, so that one like the pattern would need a long
    /// ramp beside it, a path does the climb. Roads to the door then end where that begins.
    void approach(Door& door) {
        if (std::ranges::any_of(project_.roads, [&](const Road& road) {
                return std::ranges::count(road.shape.stops, door.stop) > 0;
            })) {
            return;
        }
        world_ = build_world(project_, &world_, task_);
        const auto passing =
            world_.land->roads().nearest(door.stop, long_walk, [&](const Roadside& side) {
                return is_on_surface(side) && side.way->will_do_for(pattern_);
            });
        if (!passing) {
            return;
        }
        const glm::vec2 foot = stop_near(passing->station().on_map(), world_);
        Road direct{.shape = pattern_};
        direct.shape.stops = {foot, door.stop};
        float shortest = length_of(direct).value_or(short_walk);
        // The farther off the road is, the more a path must save to stand in for what was asked.
        const float share =
            glm::mix(0.7F, 0.3F, glm::smoothstep(short_walk, long_walk, passing->distance));
        std::optional<Road> best;
        Road path{.name = phrase("Path to {}", door.site->maze.name),
                  .shape = road_of(RoadPreset::footpath)};
        path.shape.stops = {foot, forecourt_of(door, path.shape.width, world_)};
        for (const float grade : {path.shape.max_grade, steep_path}) {
            if (share * shortest < passing->distance + 1.0F) {
                break;
            }
            path.shape.max_grade = grade;
            if (const auto length = length_of(path); length && *length < share * shortest) {
                shortest = *length;
                best = path;
            }
        }
        if (best) {
            project_ = with_added(std::move(project_), std::move(*best));
            door.stop = foot;
        }
    }

    /// Endless if there is no way, and nothing if both its ends count as on the passing road.
    [[nodiscard]] std::optional<float> length_of(const Road& road) const {
        const World trial = build_world(with_added(project_, road), &world_, task_);
        const BuiltRoad& tried = trial.roads.back();
        if (tried.laid->refusal) {
            return std::numeric_limits<float>::infinity();
        }
        return tried.ways.empty() ? std::nullopt : std::optional(figures_of(tried.ways).length());
    }

    Project project_;
    World world_;  ///< It may lack the newest roads.
    const Road::Shape& pattern_;
    const Task& task_;
};

}  // namespace

Project with_entrances_connected(Project project, const World& world, const Road::Shape& pattern,
                                 const Task& task) {
    std::vector<Door> doors = doors_of(project, world, pattern.width);
    if (doors.size() < 2) {
        throw bad_input("There is nothing to connect until two mazes have an entrance.");
    }
    // Kruskal's tree, where a road that is already there is the shortest edge of all.
    std::vector<std::size_t> groups(doors.size());
    std::iota(groups.begin(), groups.end(), 0);
    const auto unite = [&](std::size_t a, std::size_t b) {
        std::ranges::replace(groups, std::size_t{groups[a]}, std::size_t{groups[b]});
    };
    const auto serves = [&](const Road& road, std::size_t i) {
        return std::ranges::any_of(road.shape.stops, [&](glm::vec2 stop) {
            return glm::distance(stop, doors[i].stop) < short_walk / 2.0F;
        });
    };
    std::vector<std::tuple<float, std::size_t, std::size_t>> pairs;
    for (std::size_t b = 0; b < doors.size(); ++b) {
        for (std::size_t a = 0; a < b; ++a) {
            pairs.emplace_back(glm::distance(doors[a].stop, doors[b].stop), a, b);
            if (are_together(doors[a], doors[b], pattern) ||
                std::ranges::any_of(project.roads, [&](const Road& road) {
                    return serves(road, a) && serves(road, b);
                })) {
                unite(a, b);
            }
        }
    }
    std::ranges::sort(pairs);
    Connector connector(std::move(project), world, pattern, task);
    for (const auto& [apart, a, b] : pairs) {
        if (groups[a] != groups[b]) {
            unite(a, b);
            // A road that cannot be built is said not to reach its end, so that is the harder door.
            const bool is_a_harder =
                steepness_at(doors[a], world) > steepness_at(doors[b], world) + 0.01F;
            connector.link(doors[is_a_harder ? b : a], doors[is_a_harder ? a : b]);
        }
    }
    return std::move(connector).finish();
}

}  // namespace wend
