#include "tools/drags.h"

#include "tools/picking.h"

namespace wend {

ProjectDrag::ProjectDrag(EditorContext& context, QString label, glm::vec2 press, Change change)
    : Drag(context),
      label_(std::move(label)),
      change_(std::move(change)),
      before_(context.document.project()),
      path_{press} {
    context.document.preview(change_(before_, path_));
}

void ProjectDrag::update(glm::vec2 point) {
    path_.push_back(point);
    context().document.preview(change_(before_, path_));
}

void ProjectDrag::finish() {
    context().document.edit(label_, change_(before_, path_));
}

std::unique_ptr<Drag> begin_drag(EditorContext& context, glm::vec2 point, float reach) {
    std::unique_ptr<Drag> drag;
    for (const auto begin :
         {begin_group_drag, begin_road_drag, begin_land_drag, begin_mark_drag, begin_prop_drag}) {
        drag = drag ? std::move(drag) : begin(context, point, reach);
    }
    if (drag || context.view_state().tool >= Tool::pin) {
        return drag;
    }
    const ObjectId pressed = object_at(context, point);
    if (const Tool tool = context.view_state().tool;
        (tool == Tool::edit || tool == Tool::restyle) &&
        context.document.project().find(pressed) != nullptr) {
        context.document.select(pressed);
    }
    if (const Maze* const maze = context.document.selected_maze();
        maze && context.is_editable(maze->id)) {
        if (context.view_state().tool == Tool::select) {
            drag = begin_handle_drag(context, point, reach);
        } else if (context.view_state().tool == Tool::ink ||
                   context.document.project().find(pressed) == nullptr ||
                   bounds_of(*maze).contains(maze->placement.to_local(point))) {
            drag = begin_tool_drag(context, point, reach);
        }
    }
    if (!drag && pressed != landscape_id) {
        context.document.select(pressed);
    }
    return drag;
}

}  // namespace wend
