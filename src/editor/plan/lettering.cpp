#include "plan/lettering.h"

#include <QLocale>
#include <QPainterPath>

#include "wend/files/qt_shapes.h"

#include "tools/drags.h"

namespace wend {
namespace {

class LabelPlacer {
public:
    LabelPlacer(QPainter& painter, const QTransform& from_map, const QRect& viewport,
                const Land& land)
        : painter_(painter),
          to_map_(from_map.inverted()),
          land_(land),
          page_(viewport.adjusted(4, 4, -4, -44)) {
        font_.setPixelSize(12);
        font_.setBold(true);
    }

    void keep_clear(const QRectF& box) {
        if (box.intersects(page_)) {
            taken_.push_back(box);
        }
    }

    /// Writes it on the first side of `box` that has room.
    void name(const QRectF& box, const std::string& name) {
        if (!box.intersects(page_)) {
            return;
        }
        const QPainterPath words = centred(
            QFontMetrics(font_).elidedText(QString::fromStdString(name), Qt::ElideRight, 160));
        const QSizeF reach = (box.size() + words.boundingRect().size()) / 2.0 + QSizeF(5.0, 5.0);
        for (const QPointF side : {QPointF(0, reach.height()), QPointF(reach.width(), 0),
                                   QPointF(-reach.width(), 0), QPointF(0, -reach.height())}) {
            if (write(words.translated(box.center() + side), Qt::white, QColor(20, 24, 20, 200))) {
                return;
            }
        }
    }

    void height(QPointF at, const ContourLabel& label) {
        font_.setPixelSize(10);
        font_.setBold(false);
        const double degrees = std::remainder(360.0 * turns_of(label.along), 180.0);
        write(QTransform::fromTranslate(at.x(), at.y())
                  .rotate(degrees)
                  .map(centred(QLocale().toString(label.height))),
              QColor(60, 38, 16), QColor(236, 232, 208, 210));
    }

private:
    [[nodiscard]] QPainterPath centred(const QString& text) const {
        QPainterPath path;
        path.addText({}, font_, text);
        return path.translated(-path.boundingRect().center());
    }

    bool write(const QPainterPath& words, const QColor& ink, const QColor& halo) {
        const QRectF box = words.boundingRect().adjusted(-2, -2, 2, 2);
        const QRectF ground = to_map_.mapRect(box);
        const Polyline middle{{ground.left(), ground.center().y()},
                              {ground.right(), ground.center().y()}};
        const auto reach = static_cast<float>(ground.height() / 2.0);
        if (!page_.contains(box) ||
            std::ranges::any_of(taken_,
                                [&](const QRectF& other) { return other.intersects(box); }) ||
            std::ranges::any_of(subdivided(middle, reach), [&](glm::vec2 point) {
                return land_.roads().nearest(point, reach).has_value();
            })) {
            return false;
        }
        taken_.push_back(box);
        painter_.strokePath(words, QPen(halo, 3.0, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter_.fillPath(words, ink);
        return true;
    }

    QPainter& painter_;
    QTransform to_map_;
    const Land& land_;
    QRectF page_;  ///< It stops short of the scale bar.
    QFont font_;
    std::vector<QRectF> taken_;
};

}  // namespace

void paint_lettering(QPainter& painter, const QTransform& from_map, const QRect& viewport,
                     const Project& project, const ObjectIds& selected, const Land& land,
                     std::span<const ContourLabel> contours) {
    LabelPlacer placer(painter, from_map, viewport, land);
    std::vector<std::pair<QRectF, std::string>> named;
    const auto add = [&](const QRectF& box, double margin, const std::string& name) {
        placer.keep_clear(
            named.emplace_back(box.adjusted(-margin, -margin, margin, margin), name).first);
    };
    for (const Maze& maze : project.all<Maze>()) {
        add(from_map.mapRect(rect_of(bounds_of(corners_of(maze)))),
            (selected.contains(maze.id) ? 3.7 : 0.7) * handle_reach, maze.name);
    }
    project.for_each_pin([&](const auto& pin) {
        add({from_map.map(point_of(pin.shape.at)), QSizeF(0, 0)}, handle_reach, pin.name);
    });

    for (const auto& [box, name] : named) {
        placer.name(box, name);
    }
    for (const ContourLabel& label : contours) {
        placer.height(from_map.map(point_of(label.at)), label);
    }
}

}  // namespace wend
