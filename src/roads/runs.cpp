#include "runs.h"

#include <algorithm>
#include <numeric>

#include "stops.h"

namespace wend {
namespace {

using Ways = std::vector<Roadway>;
using Found = std::variant<Ways, Refusal>;

/// Between two parts of a road that are nearer than this, there is no room to turn.
float room_of(const Road::Shape& road) {
    return 2.0F * road.min_radius + road.width;
}

/// The stops in runs, a new one wherever the straight line through them comes back upon itself.
std::vector<Polyline> runs_of(const Road::Shape& road) {
    const float room = room_of(road);
    std::vector<Polyline> runs{{road.stops[0], road.stops[1]}};
    for (std::size_t i = 2; i < road.stops.size(); ++i) {
        const Polyline& run = runs.back();
        const auto comes_back = [&](glm::vec2 point) {
            for (std::size_t leg = 1; leg < run.size(); ++leg) {
                const float apart =
                    glm::distance(point, nearest_on_segment(point, run[leg - 1], run[leg]));
                if (apart < std::min(room, 0.3F * glm::distance(point, run.back()))) {
                    return true;
                }
            }
            return false;
        };
        if (std::ranges::any_of(subdivided({run.back(), road.stops[i]}, room / 2.0F), comes_back)) {
            runs.push_back({road.stops[i - 1]});
        }
        runs.back().push_back(road.stops[i]);
    }
    return runs;
}

/// Whether the road comes away from `waypoint` alongside itself, as it does when the land leaves
/// only one way there. That no straight line through the stops can tell.
bool doubles_back(const Ways& ways, glm::vec2 waypoint, const Road::Shape& road) {
    constexpr float stride = 4.0F;  // Metres.
    Polyline course;
    for (const Roadway& way : ways) {
        for (std::size_t i = 0; i < way.stations.size(); i += way.stations_in(stride)) {
            course.push_back(way.stations[i].on_map());
        }
    }
    const auto turn = std::ranges::min_element(
        course, {}, [&](glm::vec2 point) { return glm::distance(point, waypoint); });
    const float reach = std::max(1.5F * room_of(road), 40.0F);
    const auto has_company = [&](glm::vec2 leaving) {
        return glm::distance(leaving, waypoint) > reach &&
               std::any_of(course.begin(), turn, [&](glm::vec2 coming) {
                   return glm::distance(coming, leaving) < reach;
               });
    };
    return stride * static_cast<float>(std::count_if(turn, course.end(), has_company)) > reach;
}

Found survey_in_turn(const Countryside& land, const RoadNetwork& earlier,
                     const Earthworks& earthworks, const Road::Shape& road,
                     const std::vector<Polyline>& runs, const Task& task) {
    if (runs.size() == 1) {
        return survey_road(land, earlier, road, task);
    }
    Roadworks trial{land.ground, earlier};
    Earthworks digging(earthworks, trial.ground);
    for (const Polyline& run : runs) {
        Road::Shape part = road;
        part.stops = run;
        auto found = survey_road({trial.ground, land.water, land.forest, land.plots}, trial.network,
                                 part, task);
        if (auto* const refusal = std::get_if<Refusal>(&found)) {
            // A waypoint that is badly placed is no end to the artist, though it is one of a run.
            if (auto bad = bad_stop(RoutingContext(land, earlier, road), road);
                bad && bad->at == refusal->at) {
                return std::move(*bad);
            }
            if (refusal->relaxed) {
                refusal->relaxed->stops = road.stops;
            }
            return found;
        }
        for (Roadway& way : std::get<Ways>(found)) {
            way.is_spur = &run != &runs.back() &&
                          glm::distance(way.stations.back().on_map(), run.back()) < road.width;
            digging.build(way, road.shoulder);
            trial.network.add(way);
        }
    }
    return std::vector(trial.network.ways().begin() + std::ssize(earlier.ways()),
                       trial.network.ways().end());
}

/// With the run that calls at `waypoint` parted there. They are as they were if none does.
std::vector<Polyline> parted(const std::vector<Polyline>& runs, glm::vec2 waypoint) {
    std::vector<Polyline> parts;
    for (const Polyline& run : runs) {
        const auto call = std::find(run.begin() + 1, run.end() - 1, waypoint);
        parts.emplace_back(run.begin(), call + 1);
        if (call + 1 != run.end()) {
            parts.emplace_back(call, run.end());
        }
    }
    return parts;
}

}  // namespace

Found survey_runs(const Countryside& land, const RoadNetwork& earlier, const Earthworks& earthworks,
                  const Road::Shape& road, const Task& task) {
    std::vector<Polyline> runs = runs_of(road);
    Found best = survey_in_turn(land, earlier, earthworks, road, runs, task);
    const std::span waypoints = std::span(road.stops).subspan(1, road.stops.size() - 2);
    if (std::holds_alternative<Refusal>(best) && runs.size() <= waypoints.size()) {
        // There may be a way to a waypoint, and no room to turn round there.
        const auto legs = std::accumulate(waypoints.begin(), waypoints.end(), runs, parted);
        Found other = survey_in_turn(land, earlier, earthworks, road, legs, task);
        return std::move(std::holds_alternative<Ways>(other) ? other : best);
    }
    for (const glm::vec2 waypoint : waypoints) {
        const Ways* const ways = std::get_if<Ways>(&best);
        std::vector<Polyline> parts = parted(runs, waypoint);
        if (!ways || parts == runs || !doubles_back(*ways, waypoint, road)) {
            continue;
        }
        Found other = survey_in_turn(land, earlier, earthworks, road, parts, task);
        if (const Ways* const others = std::get_if<Ways>(&other);
            others != nullptr && figures_of(*others).length() < figures_of(*ways).length()) {
            best = std::move(other);
            runs = std::move(parts);
        }
    }
    return best;
}

}  // namespace wend
