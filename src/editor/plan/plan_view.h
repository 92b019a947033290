#pragma once

#include <QWidget>

#include "plan/drags.h"
#include "plan/land_painter.h"
#include "plan/maze_painter.h"

namespace wend {

class Overlays;

/// The project from above, north up, where the tools work.
class PlanView : public QWidget {
    Q_OBJECT

public:
    explicit PlanView(Desk& desk);

    /// From metres on the map to the widget's pixels.
    [[nodiscard]] QTransform from_map() const;

    /// Returns whether there was a drag to cancel.
    bool cancel_drag();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    [[nodiscard]] glm::vec2 to_map(QPointF pixel) const;
    void take_world();
    void frame(std::optional<ObjectId> id);
    void show_place(glm::vec2 place);
    void paint_maze(QPainter& painter, const Maze& maze);
    void paint_roads(Overlays& overlays);
    void paint_overlays(QPainter& painter);

    Desk& desk_;
    std::shared_ptr<const World> world_;
    LandPainter land_painter_;
    MazePainter maze_painter_;

    glm::vec2 centre_{0.0F};
    float pixels_a_metre_ = 1.0F;
    std::optional<glm::vec2> pointed_at_;
    std::optional<QPointF> pointer_;

    std::unique_ptr<Drag> drag_;
    std::optional<glm::vec2> panning_from_;
    QPointF pressed_at_;
    bool has_moved_ = false;
};

}  // namespace wend
