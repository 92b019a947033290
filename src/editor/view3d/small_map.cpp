#include "view3d/small_map.h"

#include "wend/files/qt_shapes.h"

#include "plan/overlays.h"

namespace wend {

SmallMap::SmallMap(EditorContext& context) : context_(context) {
    setObjectName("map");
    setAccessibleName(tr("Small map"));
    setFixedSize(170, 150);
    hide();
    connect(&land_painter_, &LandPainter::mapped, this, [this] { update(); });
    connect(&context, &EditorContext::view_state_changed, this, [this] {
        setVisible(context_.view_state().small_map);
        update();
    });
}

void SmallMap::paintEvent(QPaintEvent* /*event*/) {
    constexpr double pixels_a_metre = 4.0;
    QPainter painter(this);
    painter.fillRect(rect(), QColor(58, 64, 60));
    const auto world = context_.builder.staged().world;
    const std::optional<Body>& walker = context_.view_state().walker;
    if (!world || !walker) {
        return;
    }
    const QTransform from_map = QTransform::fromTranslate(width() / 2.0, height() / 2.0)
                                    .scale(pixels_a_metre, pixels_a_metre)
                                    .translate(-walker->position.x, -walker->position.y);
    painter.setRenderHint(QPainter::Antialiasing);
    land_painter_.paint(painter, world->land, from_map, rect());
    maze_painter_.follow(*world);
    for (const Site& site : world->sites) {
        painter.setTransform(transform_of(site.maze.placement, from_map));
        maze_painter_.paint(painter, site.maze, &site, true);
    }
    Overlays overlays(painter, from_map, rect());
    for (const Roadway& way : world->land->roads().ways()) {
        overlays.paint_road(way, false);
    }
    for (const Site& site : world->sites) {
        overlays.paint_ends(site.maze, *site.survey);
    }
    overlays.paint_walker(*walker);
}

}  // namespace wend
