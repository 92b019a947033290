#include "view3d/knobs.h"

#include "wend/scene/maze_meshes.h"

namespace wend {

std::vector<Knob> knobs_of(const EditorContext& context, const World& world,
                           const Viewport& viewport) {
    constexpr Colour white{245, 245, 240};
    const Document& document = context.document;
    const Tool tool = context.view_state().tool;
    std::vector<Knob> knobs;
    if (context.view_state().walker || (tool != Tool::select && tool != Tool::pin)) {
        return knobs;
    }
    const auto add = [&](glm::vec2 at, Colour colour, const QString& hint, float lift = 0.0F,
                         float pixels = 9.0F) {
        const glm::vec3 foot = lifted_to(at, world.surface_at(at) + lift);
        knobs.push_back({foot, pixels * viewport.metres_a_pixel_at(foot), colour, hint});
    };
    const Project shown = document.followed();
    shown.for_each_pin([&](const auto& pin) {
        if (context.is_editable(pin.id)) {
            add(pin.shape.at, document.all_selected().contains(pin.id) ? selection_colour : white,
                QObject::tr("Drag to move %1").arg(QString::fromStdString(pin.name)));
        }
    });
    if (tool != Tool::select || document.all_selected().size() > 1 ||
        !context.is_editable(document.selection())) {
        return knobs;
    }

    const QString move = QObject::tr("Drag to move");
    const QString turn = QObject::tr("Drag to turn");
    if (const Maze* const maze = document.selected_maze()) {
        const Placement& placement = maze->placement;
        const float top = maze->walls.height;
        add(placement.to_map(turning_handle_of(*maze, viewport.reach)), turning_colour, turn, top);
        add(placement.to_map(moving_handle_of(*maze, viewport.reach)), selection_colour, move);
        if (const Site* const site = world.find(maze->id);
            site && site->survey->start && site->survey->goal) {
            add(placement.to_map(*site->survey->start), start_colour,
                QObject::tr("Drag to move the start"), top + 1.0F, 7.0F);
            add(placement.to_map(*site->survey->goal), goal_colour,
                QObject::tr("Drag to move the goal"), top + 1.0F, 7.0F);
        }
    } else if (const Road* const road = shown.find<Road>(document.selection())) {
        std::ranges::for_each(road->shape.stops,
                              [&](glm::vec2 stop) { add(stop, selection_colour, move); });
    } else if (const PlacedProp* const prop = context.picked_prop(world)) {
        const PropHandles handles = handles_of(*world.props, *prop, viewport.reach);
        add(world.props->outline_of(*prop).centre(), selection_colour, move,
            world.props->height_of(*prop));
        add(handles.turning, turning_colour, turn);
        add(handles.scaling, white, QObject::tr("Drag to scale"));
    }
    return knobs;
}

std::optional<Knob> knob_at(const EditorContext& context, const World& world,
                            const Viewport& viewport, glm::vec2 pixel) {
    std::optional<Knob> nearest;
    float reach = 1.4F * handle_reach;
    for (const Knob& knob : knobs_of(context, world, viewport)) {
        if (const auto seen = viewport.pixel_of(knob.head());
            seen && glm::distance(*seen, pixel) < reach) {
            reach = glm::distance(*seen, pixel);
            nearest = knob;
        }
    }
    return nearest;
}

}  // namespace wend
