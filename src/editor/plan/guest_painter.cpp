#include "plan/guest_painter.h"

#include <QPainterPath>

#include "wend/files/qt_shapes.h"
#include "wend/project/maze_edits.h"

#include "plan/maze_painter.h"

namespace wend {

void paint_guests(QPainter& painter, const QTransform& from_map, const std::vector<Guest>& guests) {
    for (const Guest& guest : guests) {
        QColor colour = qcolour_of(colour_of_figure(guest.number));
        colour.setAlpha(guest.is_present ? 220 : 110);
        // A thin pen is drawn many times faster, and there may be scores of trails.
        painter.setPen(QPen(colour, guests.size() > 8 ? 1.0 : 2.5, Qt::SolidLine, Qt::RoundCap,
                            Qt::RoundJoin));
        painter.drawPolyline(from_map.map(polygon_of(guest.trail)));
    }
    for (const Guest& guest : guests) {
        if (!guest.is_present || !guest.figure) {
            continue;
        }
        const Pose& head = guest.figure->head;
        const QPointF at = from_map.map(point_of(plan_of(head.position)));
        const QString name = QString::fromStdString(guest.name);
        const QRectF label(at + QPointF(10.0, -9.0),
                           QSizeF(painter.fontMetrics().horizontalAdvance(name) + 8.0, 18.0));
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(0, 0, 0, 160));
        painter.drawRoundedRect(label, 4.0, 4.0);
        painter.setPen(QPen(Qt::white, 1.5));
        painter.drawText(label, Qt::AlignCenter, name);
        painter.drawLine(at,
                         at + 11.0 * point_of(Body{.yaw_degrees = head.yaw_degrees()}.forward()));
        painter.setBrush(qcolour_of(colour_of_figure(guest.number)));
        painter.drawEllipse(at, 5.0, 5.0);
    }
}

void paint_heat(QPainter& painter, const QTransform& from_map, const QRect& viewport,
                const HeatMap& heat, const World& world) {
    QImage layer(viewport.size(), QImage::Format_ARGB32_Premultiplied);
    layer.fill(Qt::transparent);
    QPainter on_layer(&layer);
    on_layer.setRenderHint(QPainter::Antialiasing);
    on_layer.setTransform(from_map);
    on_layer.setPen(Qt::NoPen);
    for (const auto& [square, seconds] : heat) {
        const glm::vec2 middle = glm::vec2(square.first, square.second) + 0.5F;
        const auto is_inside = [&](const Site& site) {
            return distance_outside(site.plot.outline, middle) <= 0.0F;
        };
        if (std::ranges::any_of(world.sites, is_inside)) {
            // One walker passes in half a second, and half a minute is the reddest.
            const float share = std::clamp(std::log2(1.0F + seconds) / 5.0F, 0.0F, 1.0F);
            QColor colour = QColor::fromHsvF(0.1F * (1.0F - share), 1.0F, 1.0F - 0.4F * share,
                                             0.6F + 0.4F * share);
            QRadialGradient glow(point_of(middle), 1.3);
            glow.setColorAt(0.3, colour);
            colour.setAlpha(0);
            glow.setColorAt(1.0, colour);
            on_layer.setBrush(glow);
            on_layer.drawEllipse(point_of(middle), 1.3, 1.3);
        }
    }
    on_layer.setCompositionMode(QPainter::CompositionMode_Clear);
    for (const Site& site : world.sites) {
        on_layer.setPen(
            QPen(Qt::black, pitch_of(site.maze), Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        on_layer.drawPolyline(polygon_of(site.maze.placement.to_map(site.survey->route)));
    }
    painter.drawImage(viewport, layer);
}

}  // namespace wend
