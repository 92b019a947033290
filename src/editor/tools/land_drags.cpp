// The tools that work on the landscape: placing and moving pins, and the brush.

#include <algorithm>
#include <cmath>

#include "wend/base/random.h"

#include "tools/drags.h"
#include "tools/picking.h"

namespace wend {
namespace {

template <Pin Object>
std::unique_ptr<Drag> begin_placing(EditorContext& context, glm::vec2 point) {
    const QString label = QString::fromStdString(translated(ObjectKind<Object>::add_label));
    const auto add = [seed = fresh_seed(), snapping = context.view_state().snapping](
                         Project project, const Polyline& path) {
        const Bounds map = project.landscape.bounds();
        Object pin = ObjectKind<Object>::drawn(path, map, seed);
        pin.shape.at = glm::clamp(snapping.place(pin.shape.at), map.low, map.high);
        if constexpr (Facing<Object>) {
            pin.shape.yaw_degrees = snapping.angle(pin.shape.yaw_degrees);
        }
        return with_added(std::move(project), std::move(pin));
    };
    // A lake has no preview, because its shore means nothing until it is closed.
    if constexpr (std::is_same_v<Object, DugLake>) {
        return std::make_unique<TracedDrag>(
            context, point, false, [&context, label, add](const Polyline& path) {
                context.document.edit(label, add(context.document.project(), path));
            });
    }
    return std::make_unique<ProjectDrag>(context, label, point, add);
}

/// At the release, it warns if the stroke sculpted ground that a maze keeps level.
class BrushDrag : public ProjectDrag {
public:
    BrushDrag(EditorContext& context, glm::vec2 press)
        : ProjectDrag(context, EditorContext::tr("Brush"), press,
                      [brush = context.view_state().brush](Project project, const Polyline& path) {
                          project.landscape = brushed(std::move(project.landscape), brush, path);
                          return project;
                      }) {}

    void finish() override {
        ProjectDrag::finish();
        const Brush& brush = context().view_state().brush;
        const auto world = context().builder.staged().world;
        if (!world || Landscape::dabs_of(brush) != &Landscape::sculpting) {
            return;
        }
        for (const Site& site : world->sites) {
            const auto is_on_it = [&](glm::vec2 point) {
                return distance_outside(site.plot.outline, point) < brush.radius / 2.0F;
            };
            if (site.footprint && site.maze.footing == Footing::level &&
                std::ranges::any_of(subdivided(path(), brush.radius / 2.0F), is_on_it)) {
                emit context().remarked(
                    EditorContext::tr("The ground under %1 stays level. Set its Ground to Drape, "
                                      "and it follows the brush.")
                        .arg(QString::fromStdString(site.maze.name)));
            }
        }
    }
};

std::unique_ptr<Drag> begin_moving_pin(EditorContext& context, glm::vec2 point, float reach) {
    const std::optional<PickedPin> nearest = pin_at(context, point, reach);
    if (!nearest) {
        return nullptr;
    }
    context.document.select(nearest->id);
    return std::make_unique<ProjectDrag>(
        context, EditorContext::tr("Move"), point,
        [pin = *nearest, snapping = context.view_state().snapping](Project project,
                                                                   const Polyline& path) {
            const glm::vec2 place = snapping.place(pin.at + path.back() - path.front());
            return path.size() > 1 ? with_moved(std::move(project), pin.id, place) : project;
        });
}

}  // namespace

std::unique_ptr<Drag> begin_land_drag(EditorContext& context, glm::vec2 point, float reach) {
    const Tool tool = context.view_state().tool;
    if (tool == Tool::brush) {
        return std::make_unique<BrushDrag>(context, point);
    }
    if (tool != Tool::select && tool != Tool::pin) {
        return nullptr;
    }
    point = Snapping{}.place(point);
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
