#include "course_parts.h"

#include <algorithm>
#include <numeric>

#include "stops.h"

namespace wend {
namespace {

/// Between two parts of a road that are nearer than this, there is no room to turn.
float room_of(const Road::Shape& road) {
    return 2.0F * road.min_radius + road.width;
}

/// Divides the stops into parts. A new one begins wherever the straight line through them comes
/// back upon itself.
std::vector<Polyline> parts_of(const Road::Shape& road) {
    const float room = room_of(road);
    std::vector<Polyline> parts{{road.stops[0], road.stops[1]}};
    for (std::size_t i = 2; i < road.stops.size(); ++i) {
        const Polyline& part = parts.back();
        const auto comes_back = [&](glm::vec2 point) {
            for (std::size_t leg = 1; leg < part.size(); ++leg) {
                const float apart =
                    glm::distance(point, nearest_on_segment(point, part[leg - 1], part[leg]));
                if (apart < std::min(room, 0.3F * glm::distance(point, part.back()))) {
                    return true;
                }
            }
            return false;
        };
        if (std::ranges::any_of(subdivided({part.back(), road.stops[i]}, room / 2.0F),
                                comes_back)) {
            parts.push_back({road.stops[i - 1]});
        }
        parts.back().push_back(road.stops[i]);
    }
    return parts;
}

/// Whether the road comes away from `waypoint` alongside itself, as it does when the land leaves
/// only one way there. The straight line through the stops cannot show that.
bool doubles_back(const Roadways& ways, glm::vec2 waypoint, const Road::Shape& road) {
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

CourseOrRefusal find_in_turn(const Countryside& land, const RoadNetwork& earlier,
                             const Earthworks& earthworks, const Road::Shape& road,
                             const std::vector<Polyline>& parts, const Task& task) {
    if (parts.size() == 1) {
        return find_course(land, earlier, road, task);
    }
    Roadworks trial{land.ground, earlier};
    Earthworks digging(earthworks, trial.ground);
    for (const Polyline& part : parts) {
        Road::Shape shape = road;
        shape.stops = part;
        auto found = find_course({trial.ground, land.water, land.forest, land.plots}, trial.network,
                                 shape, task);
        if (auto* const refusal = std::get_if<Refusal>(&found)) {
            // A badly placed waypoint may end a part, but the message must still call it a
            // waypoint.
            if (auto bad = bad_stop(RoutingContext(land, earlier, road), road);
                bad && bad->at == refusal->at) {
                return std::move(*bad);
            }
            if (refusal->relaxed) {
                refusal->relaxed->stops = road.stops;
            }
            return found;
        }
        for (Roadway& way : std::get<Roadways>(found)) {
            way.is_spur = &part != &parts.back() &&
                          glm::distance(way.stations.back().on_map(), part.back()) < road.width;
            digging.build(way, road.shoulder);
            trial.network.add(way);
        }
    }
    return std::vector(trial.network.ways().begin() + std::ssize(earlier.ways()),
                       trial.network.ways().end());
}

/// Splits each part that passes through `waypoint` in two there, and leaves the others whole.
std::vector<Polyline> parted(const std::vector<Polyline>& parts, glm::vec2 waypoint) {
    std::vector<Polyline> more_parts;
    for (const Polyline& part : parts) {
        const auto call = std::find(part.begin() + 1, part.end() - 1, waypoint);
        more_parts.emplace_back(part.begin(), call + 1);
        if (call + 1 != part.end()) {
            more_parts.emplace_back(call, part.end());
        }
    }
    return more_parts;
}

}  // namespace

CourseOrRefusal find_course_in_parts(const Countryside& land, const RoadNetwork& earlier,
                                     const Earthworks& earthworks, const Road::Shape& road,
                                     const Task& task) {
    std::vector<Polyline> parts = parts_of(road);
    CourseOrRefusal best = find_in_turn(land, earlier, earthworks, road, parts, task);
    const std::span waypoints = std::span(road.stops).subspan(1, road.stops.size() - 2);
    if (std::holds_alternative<Refusal>(best) && parts.size() <= waypoints.size()) {
        // There may be a way to a waypoint, and no room to turn round there.
        const auto legs = std::accumulate(waypoints.begin(), waypoints.end(), parts, parted);
        CourseOrRefusal other = find_in_turn(land, earlier, earthworks, road, legs, task);
        return std::move(std::holds_alternative<Roadways>(other) ? other : best);
    }
    for (const glm::vec2 waypoint : waypoints) {
        const Roadways* const ways = std::get_if<Roadways>(&best);
        std::vector<Polyline> more_parts = parted(parts, waypoint);
        if (!ways || more_parts == parts || !doubles_back(*ways, waypoint, road)) {
            continue;
        }
        CourseOrRefusal other = find_in_turn(land, earlier, earthworks, road, more_parts, task);
        if (const Roadways* const others = std::get_if<Roadways>(&other);
            others != nullptr && figures_of(*others).length() < figures_of(*ways).length()) {
            best = std::move(other);
            parts = std::move(more_parts);
        }
    }
    return best;
}

}  // namespace wend
