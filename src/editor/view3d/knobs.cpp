#include "view3d/knobs.h"

#include "wend/scene/maze_meshes.h"

namespace wend {

std::vector<Knob> knobs_of(const EditorContext& context, const World& world,
                           const Viewport& viewport) {
    constexpr Colour white{245, 245, 240};
    constexpr Colour turning_colour{70, 150, 255};
    const Document& document = context.document;
    const Tool tool = context.view_state().tool;
    std::vector<Knob> knobs;
    if (context.view_state().walker || (tool != Tool::select && tool != Tool::pin)) {
        return knobs;
    }
    const auto add = [&](glm::vec2 at, Colour colour, float lift = 0.0F, float pixels = 9.0F) {
        const glm::vec3 foot = lifted_to(
            at, world.ground().height_at(at) + world.water().depth_at(world.ground(), at) + lift);
        knobs.push_back({foot, pixels * viewport.metres_a_pixel_at(foot), colour});
    };
    const Project shown = document.followed();
    shown.for_each_pin([&](const auto& pin) {
        if (context.is_editable(pin.id)) {
            add(pin.shape.at, document.all_selected().contains(pin.id) ? selection_colour : white);
        }
    });
    if (tool != Tool::select || document.all_selected().size() > 1 ||
        !context.is_editable(document.selection())) {
        return knobs;
    }

    if (const Maze* const maze = document.selected_maze()) {
        const Placement& placement = maze->placement;
        const float top = maze->walls.height;
        add(placement.to_map(turning_handle_of(*maze, viewport.reach)), turning_colour, top);
        add(placement.to_map(moving_handle_of(*maze, viewport.reach)), selection_colour);
        if (const Site* const site = world.find(maze->id);
            site && site->survey->start && site->survey->goal) {
            add(placement.to_map(*site->survey->start), start_colour, top + 1.0F, 7.0F);
            add(placement.to_map(*site->survey->goal), goal_colour, top + 1.0F, 7.0F);
        }
    } else if (const Road* const road = shown.find<Road>(document.selection())) {
        std::ranges::for_each(road->shape.stops,
                              [&](glm::vec2 stop) { add(stop, selection_colour); });
    } else if (const PlacedProp* const prop = context.picked_prop(world)) {
        const PropHandles handles = handles_of(*world.props, *prop, viewport.reach);
        add(world.props->outline_of(*prop).centre(), selection_colour,
            world.props->height_of(*prop));
        add(handles.turning, turning_colour);
        add(handles.scaling, white);
    }
    return knobs;
}

}  // namespace wend
