#include <algorithm>

#include "plan/drags.h"

namespace wend {
namespace {

glm::vec2 on_map(const Project& project, glm::vec2 point) {
    const Bounds map = project.landscape.bounds();
    return glm::clamp(to_decimetres(point), map.low, map.high);
}

/// The first click, or the whole of a drag from one end to the other.
class NewRoadDrag : public Drag {
public:
    NewRoadDrag(Desk& desk, glm::vec2 press, float reach) : Drag(desk), reach_(reach) {
        if (!desk.outlook().road_start) {
            desk.set(&Outlook::road_start, on_map(desk.document.project(), press));
        }
        end_ = on_map(desk.document.project(), press);
    }

    void update(glm::vec2 point) override { end_ = on_map(desk().document.project(), point); }

    void finish() override {
        const std::optional<glm::vec2> start = desk().outlook().road_start;
        if (start && glm::distance(*start, end_) > reach_) {
            Road road{.shape = desk().road_pattern()};
            road.shape.stops = {on_map(desk().document.project(), *start), end_};
            desk().set(&Outlook::road_start, std::nullopt);
            desk().document.edit(Desk::tr("Add a road"),
                                 with_added(desk().document.project(), std::move(road)));
        }
    }

private:
    glm::vec2 end_{0.0F};
    float reach_;
};

/// Where among its stops a new one belongs that is taken from the road at `point`.
std::size_t place_among_stops(const Thoroughfare& road, glm::vec2 point) {
    Polyline course;
    for (const Roadway& way : road.ways) {
        std::ranges::copy(way.course(), std::back_inserter(course));
    }
    const auto along = [&](glm::vec2 place) {
        return std::ranges::min_element(course, {},
                                        [&](glm::vec2 on) { return glm::distance(on, place); });
    };
    const Polyline& stops = road.laid->shape.stops;
    return 1 + std::count_if(stops.begin() + 1, stops.end() - 1,
                             [&](glm::vec2 stop) { return along(stop) < along(point); });
}

/// A waypoint that is dropped on the stop before or after it goes.
std::unique_ptr<Drag> move_stop(Desk& desk, const QString& label, const Road& road,
                                std::size_t index, glm::vec2 press, float reach) {
    return std::make_unique<ProjectDrag>(
        desk, label, press, [=](Project project, const Polyline& path) {
            if (path.size() == 1) {
                return project;
            }
            Road moved = road;
            Polyline& stops = moved.shape.stops;
            stops[index] = on_map(project, stops[index] + path.back() - path.front());
            if (index > 0 && index + 1 < stops.size() &&
                std::min(glm::distance(stops[index], stops[index - 1]),
                         glm::distance(stops[index], stops[index + 1])) < reach) {
                stops.erase(stops.begin() + static_cast<std::ptrdiff_t>(index));
            }
            return with_replaced(std::move(project), std::move(moved));
        });
}

std::unique_ptr<Drag> begin_reshaping(Desk& desk, Road road, glm::vec2 point, float reach) {
    Polyline& stops = road.shape.stops;
    const auto distance = [&](glm::vec2 stop) { return glm::distance(stop, point); };
    if (const auto nearest = std::ranges::min_element(stops, {}, distance);
        distance(*nearest) < reach) {
        return move_stop(desk, Desk::tr("Move"), road, nearest - stops.begin(), point, reach);
    }
    const auto world = desk.builder.staged().world;
    const Thoroughfare* const built = world ? world->find_road(road.id) : nullptr;
    if (!built || built->laid->shape.stops.size() != stops.size() ||
        stops.size() == Road::most_waypoints + 2 ||
        object_at(desk, point, reach / 2.0F) != road.id) {
        return nullptr;
    }
    const std::size_t index = place_among_stops(*built, point);
    stops.insert(stops.begin() + static_cast<std::ptrdiff_t>(index), point);
    return move_stop(desk, Desk::tr("Add a waypoint"), road, index, point, reach);
}

}  // namespace

std::unique_ptr<Drag> begin_road_drag(Desk& desk, glm::vec2 point, float reach) {
    const Project& project = desk.document.project();
    const Road* const selected = project.find<Road>(desk.document.selection());
    if (desk.outlook().tool == Tool::road) {
        return project.landscape.bounds().contains(point)
                   ? std::make_unique<NewRoadDrag>(desk, point, reach)
                   : nullptr;
    }
    return desk.outlook().tool == Tool::select && selected
               ? begin_reshaping(desk, *selected, point, reach)
               : nullptr;
}

}  // namespace wend
