#include <algorithm>

#include "tools/drags.h"
#include "tools/picking.h"

namespace wend {
namespace {

glm::vec2 on_map(const EditorContext& context, glm::vec2 point) {
    const Bounds map = context.document.project().landscape.bounds();
    return glm::clamp(context.view_state().snapping.place(point), map.low, map.high);
}

/// A new road is made by a click at each end, or by one drag from one end to the other.
class NewRoadDrag : public Drag {
public:
    NewRoadDrag(EditorContext& context, glm::vec2 press, float reach)
        : Drag(context), reach_(reach) {
        if (!context.view_state().road_start) {
            context.set(&ViewState::road_start, on_map(context, press));
        }
        end_ = on_map(context, press);
    }

    void update(glm::vec2 point) override { end_ = on_map(context(), point); }

    void finish() override {
        const std::optional<glm::vec2> start = context().view_state().road_start;
        if (start && glm::distance(*start, end_) > reach_) {
            Road road{.shape = context().road_pattern()};
            road.shape.stops = {on_map(context(), *start), end_};
            context().set(&ViewState::road_start, std::nullopt);
            context().document.edit(EditorContext::tr("Add a road"),
                                    with_added(context().document.project(), std::move(road)));
        }
    }

private:
    glm::vec2 end_{0.0F};
    float reach_;
};

/// Returns the index among the road's stops of a new waypoint that is pulled out at `point`.
std::size_t place_among_stops(const BuiltRoad& road, glm::vec2 point) {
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

/// A waypoint that is dropped on the stop before or after it is removed.
std::unique_ptr<Drag> move_stop(EditorContext& context, const QString& label, const Road& road,
                                std::size_t index, glm::vec2 press, float reach) {
    return std::make_unique<ProjectDrag>(
        context, label, press, [=, &context](Project project, const Polyline& path) {
            if (path.size() == 1) {
                return project;
            }
            Road moved = road;
            Polyline& stops = moved.shape.stops;
            stops[index] = on_map(context, stops[index] + path.back() - path.front());
            if (index > 0 && index + 1 < stops.size() &&
                std::min(glm::distance(stops[index], stops[index - 1]),
                         glm::distance(stops[index], stops[index + 1])) < reach) {
                stops.erase(stops.begin() + static_cast<std::ptrdiff_t>(index));
            }
            return with_replaced(std::move(project), std::move(moved));
        });
}

std::unique_ptr<Drag> begin_reshaping(EditorContext& context, Road road, glm::vec2 point,
                                      float reach) {
    Polyline& stops = road.shape.stops;
    const auto distance = [&](glm::vec2 stop) { return glm::distance(stop, point); };
    if (const auto nearest = std::ranges::min_element(stops, {}, distance);
        distance(*nearest) < reach) {
        return move_stop(context, EditorContext::tr("Move"), road, nearest - stops.begin(), point,
                         reach);
    }
    const auto world = context.builder.staged().world;
    const BuiltRoad* const built = world ? world->find_road(road.id) : nullptr;
    if (!built || built->laid->shape.stops.size() != stops.size() ||
        stops.size() == Road::most_waypoints + 2 ||
        object_at(context, point, reach / 2.0F) != road.id) {
        return nullptr;
    }
    const std::size_t index = place_among_stops(*built, point);
    stops.insert(stops.begin() + static_cast<std::ptrdiff_t>(index), point);
    return move_stop(context, EditorContext::tr("Add a waypoint"), road, index, point, reach);
}

}  // namespace

std::unique_ptr<Drag> begin_road_drag(EditorContext& context, glm::vec2 point, float reach) {
    const Project& project = context.document.project();
    const Road* const selected = project.find<Road>(context.document.selection());
    if (context.view_state().tool == Tool::road) {
        return project.landscape.bounds().contains(point)
                   ? std::make_unique<NewRoadDrag>(context, point, reach)
                   : nullptr;
    }
    return context.view_state().tool == Tool::select && selected &&
                   context.is_editable(selected->id)
               ? begin_reshaping(context, *selected, point, reach)
               : nullptr;
}

}  // namespace wend
