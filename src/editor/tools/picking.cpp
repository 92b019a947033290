#include "tools/picking.h"

#include <ranges>

namespace wend {

ObjectId object_at(const EditorContext& context, glm::vec2 point, float reach) {
    const auto world = context.builder.staged().world;
    for (const Maze& maze : std::views::reverse(context.document.project().all<Maze>())) {
        const glm::vec2 local = maze.placement.to_local(point);
        const Site* const site = world ? world->find(maze.id) : nullptr;
        if (context.is_editable(maze.id) &&
            (site && site->footprint ? encloses(site->footprint->ground(), local)
                                     : bounds_of(maze).contains(local))) {
            return maze.id;
        }
    }
    if (const auto side = world ? world->land->roads().nearest(point, reach) : std::nullopt) {
        for (const BuiltRoad& road : world->roads) {
            if (side->way >= road.ways.data() && side->way < road.ways.data() + road.ways.size() &&
                context.document.project().has(road.road) && context.is_editable(road.road)) {
                return road.road;
            }
        }
    }
    return landscape_id;
}

std::optional<PickedPin> pin_at(const EditorContext& context, glm::vec2 point, float reach) {
    std::optional<PickedPin> nearest;
    context.document.followed().for_each_pin([&](const auto& pin) {
        if (const float distance = glm::distance(pin.shape.at, point);
            distance <= reach && context.is_editable(pin.id)) {
            reach = distance;
            nearest = PickedPin{pin.id, pin.shape.at};
        }
    });
    return nearest;
}

}  // namespace wend
