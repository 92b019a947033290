// The tools that work on the landscape: placing and moving pins, and the brush.

#include <algorithm>
#include <cmath>

#include "wend/base/random.h"

#include "plan/drags.h"

namespace wend {
namespace {

template <Pin Object>
std::unique_ptr<Drag> begin_placing(EditorContext& context, glm::vec2 point) {
    return std::make_unique<ProjectDrag>(
        context, QString::fromStdString(translated(ObjectKind<Object>::add_label)), point,
        [seed = fresh_seed()](Project project, const Polyline& path) {
            const Bounds map = project.landscape.bounds();
            Object pin = ObjectKind<Object>::drawn(path, map, seed);
            pin.shape.at = glm::clamp(to_decimetres(pin.shape.at), map.low, map.high);
            return with_added(std::move(project), std::move(pin));
        });
}

std::unique_ptr<Drag> begin_moving_pin(EditorContext& context, glm::vec2 point, float reach) {
    std::optional<std::pair<ObjectId, glm::vec2>> nearest;
    context.document.project().for_each_pin([&](const auto& pin) {
        if (const float distance = glm::distance(pin.shape.at, point); distance <= reach) {
            reach = distance;
            nearest = {pin.id, pin.shape.at};
        }
    });
    if (!nearest) {
        return nullptr;
    }
    context.document.select(nearest->first);
    return std::make_unique<ProjectDrag>(
        context, EditorContext::tr("Move"), point,
        [pin = *nearest](Project project, const Polyline& path) {
            const glm::vec2 place = to_decimetres(pin.second + path.back() - path.front());
            return path.size() > 1 ? with_moved(std::move(project), pin.first, place) : project;
        });
}

}  // namespace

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

std::unique_ptr<Drag> begin_land_drag(EditorContext& context, glm::vec2 point, float reach) {
    const Tool tool = context.view_state().tool;
    if (tool == Tool::brush) {
        return std::make_unique<ProjectDrag>(
            context, EditorContext::tr("Brush"), point,
            [brush = context.view_state().brush](Project project, const Polyline& path) {
                project.landscape = brushed(std::move(project.landscape), brush, path);
                return project;
            });
    }
    if (tool != Tool::select && tool != Tool::pin) {
        return nullptr;
    }
    point = to_decimetres(point);
    if (auto drag = begin_moving_pin(context, point, reach);
        drag || tool == Tool::select ||
        !context.document.project().landscape.bounds().contains(point)) {
        return drag;
    }
    std::unique_ptr<Drag> drag;
    ObjectKinds::for_each_pin([&]<typename Object>() {
        if (context.view_state().pin_kind == ObjectKind<Object>::key) {
            drag = begin_placing<Object>(context, point);
        }
    });
    return drag;
}

}  // namespace wend
