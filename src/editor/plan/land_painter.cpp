#include "plan/land_painter.h"

#include "wend/files/pictures.h"
#include "wend/files/qt_shapes.h"
#include "wend/scene/relief_map.h"

namespace wend {

LandPainter::LandPainter() {
    connect(&job_, &BackgroundJob::ended, this, &LandPainter::mapped);
}

void LandPainter::paint(QPainter& painter, const std::shared_ptr<const Land>& land,
                        const QTransform& from_map, const QRect& viewport) {
    const Subject wanted{
        land, from_map.inverted().mapRect(QRectF(viewport)),
        viewport.size() * painter.device()->devicePixelRatioF(),
        static_cast<float>(1.0 / (from_map.m11() * painter.device()->devicePixelRatioF()))};
    if (wanted != asked_ && !job_.is_running()) {
        asked_ = wanted;
        job_.start([this, wanted](const std::stop_token&) {
            const Bounds area{vec_of(wanted.area.topLeft()), vec_of(wanted.area.bottomRight())};
            return [this, shown = wanted.area,
                    labels = contour_labels_of(*wanted.land, area, wanted.metres_a_pixel),
                    map = relief_map(*wanted.land, area,
                                     {wanted.pixels.width(), wanted.pixels.height()})]() mutable {
                area_ = shown;
                map_ = std::move(map);
                labels_ = std::move(labels);
            };
        });
    }
    painter.drawImage(from_map.mapRect(area_), image_with_alpha_of(map_));

    // From far out, a river is narrower than a pixel.
    constexpr double thinnest_river = 1.8;
    QList<QLineF> reaches;
    for (const River& river : land->water().rivers) {
        for (std::size_t i = 1; i < river.points.size(); ++i) {
            const River::Point& point = river.points[i];
            const bool in_lake =
                land->water().depth_at(land->ground(), point.at) > 2.0F * point.depth();
            if (!in_lake && point.width() * from_map.m11() < 2.0 * thinnest_river) {
                reaches.append(
                    from_map.map(QLineF(point_of(river.points[i - 1].at), point_of(point.at))));
            }
        }
    }
    painter.setPen(QPen(qcolour_of(land->climate.biome.plan_water), thinnest_river));
    painter.drawLines(reaches);
}

}  // namespace wend
