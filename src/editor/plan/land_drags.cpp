// The tools that work on the landscape: placing and moving mountains and springs, and the brush.

#include <algorithm>
#include <cmath>

#include "wend/base/random.h"

#include "plan/drags.h"

namespace wend {
namespace {

/// A click places one that suits the map, and a drag sets its radius.
Project with_mountain(Project project, const Polyline& path, std::uint64_t seed) {
    const Mountain::Shape usual;
    const float scale = project.landscape.bounds().longest_side() / ReliefSettings{}.size;
    const float radius =
        std::clamp(std::round(path.size() > 1 ? glm::distance(path.front(), path.back())
                                              : usual.radius * scale),
                   1.0F, Mountain::max_radius);
    const float height = std::min(std::round(radius * usual.height / usual.radius), 3000.0F);
    return with_added(
        std::move(project),
        Mountain{.shape = {.at = path.front(), .radius = radius, .height = height, .seed = seed}});
}

template <typename Pin>
std::unique_ptr<Drag> begin_placing(EditorContext& context, const QString& label, glm::vec2 point) {
    return std::make_unique<ProjectDrag>(
        context, label, point, [](Project project, const Polyline& path) {
            project = with_added(std::move(project), Pin{.shape = {.at = path.front()}});
            return with_moved(project, project.newest(), to_decimetres(path.back()));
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
    if (tool == Tool::road || (tool != Tool::select && tool < Tool::mountain)) {
        return nullptr;
    }
    point = to_decimetres(point);
    if (auto drag = begin_moving_pin(context, point, reach);
        drag || tool == Tool::select ||
        !context.document.project().landscape.bounds().contains(point)) {
        return drag;
    }
    if (tool == Tool::mountain) {
        return std::make_unique<ProjectDrag>(
            context, EditorContext::tr("Add a mountain"), point,
            [seed = fresh_seed()](Project project, const Polyline& path) {
                return with_mountain(std::move(project), path, seed);
            });
    }
    if (tool == Tool::marker) {
        return std::make_unique<ProjectDrag>(
            context, EditorContext::tr("Add a marker"), point,
            [](Project project, const Polyline& path) {
                const float yaw = path.back() == path.front()
                                      ? 0.0F
                                      : Body::facing({}, path.back() - path.front()).yaw_degrees;
                return with_added(std::move(project),
                                  Marker{.shape = {path.front(), std::round(yaw)}});
            });
    }
    return tool == Tool::waves
               ? begin_placing<Waves>(context, EditorContext::tr("Add waves"), point)
               : begin_placing<Spring>(context, EditorContext::tr("Add a spring"), point);
}

}  // namespace wend
