// Selecting several objects, and moving them together.

#include <QGuiApplication>

#include "tools/drags.h"
#include "tools/picking.h"

namespace wend {
namespace {

/// As `object_at`, but a pin or a prop that was placed by hand comes first.
ObjectId anything_at(const EditorContext& context, glm::vec2 point, float reach) {
    if (const std::optional<PickedPin> pin = pin_at(context, point, reach)) {
        return pin->id;
    }
    const auto world = context.builder.staged().world;
    const PlacedProp* const prop = world ? world->props->nearest(point, 0.5F * reach) : nullptr;
    return prop != nullptr && !prop->handle.spot && context.is_editable(prop->handle.prop)
               ? prop->handle.prop
               : object_at(context, point, 0.5F * reach);
}

/// A click adds an object or takes it out. A box adds those whose points are all inside it.
void extend_selection(EditorContext& context, const Polyline& line, float reach) {
    ObjectIds ids = context.document.all_selected();
    if (line.size() == 1) {
        if (const ObjectId clicked = anything_at(context, line.front(), reach);
            ids.erase(clicked) == 0) {
            ids.insert(clicked);
        }
    } else {
        const Bounds box = bounds_of(line);
        context.document.followed().for_each_object([&]<typename Object>(Object& object) {
            const Bounds points = bounds_of(ObjectKind<Object>::points_of(object));
            if (!points.empty() && box.contains(points.low) && box.contains(points.high) &&
                context.is_editable(object.id)) {
                ids.insert(object.id);
            }
        });
    }
    context.document.select_all_of(std::move(ids));
}

}  // namespace

std::unique_ptr<Drag> begin_group_drag(EditorContext& context, glm::vec2 point, float reach) {
    if (context.view_state().tool != Tool::select) {
        return nullptr;
    }
    if (QGuiApplication::keyboardModifiers().testFlag(Qt::ShiftModifier)) {
        return std::make_unique<TracedDrag>(
            context, point, true,
            [&context, reach](const Polyline& line) { extend_selection(context, line, reach); });
    }
    const ObjectIds ids = context.editable_selection();
    const ObjectId held = anything_at(context, point, reach);
    if (context.document.all_selected().size() < 2 || !ids.contains(held)) {
        return nullptr;
    }
    // The one that is held lands on the grid, and the others keep their distances from it.
    return std::make_unique<ProjectDrag>(
        context, EditorContext::tr("Move"), point,
        [ids, from = bounds_of_points(context.document.project(), {held}).low,
         snapping = context.view_state().snapping](Project project, const Polyline& path) {
            return path.size() > 1
                       ? with_shifted(std::move(project), ids,
                                      snapping.place(from + path.back() - path.front()) - from)
                       : project;
        });
}

}  // namespace wend
