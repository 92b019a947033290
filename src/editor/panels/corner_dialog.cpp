#include "panels/corner_dialog.h"

#include <QLabel>
#include <QMouseEvent>
#include <QPainter>
#include <QPushButton>
#include <algorithm>

#include "wend/files/pictures.h"
#include "wend/files/qt_shapes.h"
#include "wend/scene/maze_meshes.h"

#include "app/dialogs.h"
#include "panels/settings_form.h"

namespace wend {
namespace {

constexpr QSize largest_picture(760, 520);
constexpr int surround = 30;  ///< Pixels, so that a corner just off the picture can be reached.

/// A press takes the nearest corner, which follows the pointer as long as the four stay convex.
class CornerPicker : public QWidget {
public:
    explicit CornerPicker(SketchRecipe& recipe)
        : recipe_(recipe),
          found_(recipe.reading().corners.value_or(unit_square)),
          picture_(image_of(recipe.drawing.picture())
                       .scaled(largest_picture, Qt::KeepAspectRatio, Qt::SmoothTransformation)) {
        setObjectName("corner-picker");
        setFixedSize(picture_.size() + QSize(2 * surround, 2 * surround));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.drawImage(surround, surround, picture_);
        const Quad quad = corners();
        const QPolygonF outline = polygon_of(to_pixels()(Polyline(quad.begin(), quad.end())));
        painter.setPen(QPen(qcolour_of(selection_colour), 2.0));
        painter.drawPolygon(outline);
        for (const QPointF corner : outline) {
            painter.drawEllipse(corner, 9.0, 9.0);
        }
    }

    void mousePressEvent(QMouseEvent* event) override {
        const Quad quad = corners();
        const auto distance = [&](glm::vec2 corner) {
            return glm::distance(to_pixels()(corner), vec_of(event->position()));
        };
        held_ = std::ranges::min_element(quad, {}, distance) - quad.begin();
    }

    void mouseMoveEvent(QMouseEvent* event) override {
        Quad moved = corners();
        moved.at(held_) = to_pixels().inverse()(
            glm::clamp(vec_of(event->position()), {0.0F, 0.0F}, glm::vec2(width(), height())));
        if (is_convex(moved)) {
            recipe_.corners = moved;
            recipe_.perspective = Perspective::straighten;
            update();
        }
    }

private:
    [[nodiscard]] Quad corners() const { return recipe_.corners.value_or(found_); }
    [[nodiscard]] Projection to_pixels() const {
        return Projection::scaling({picture_.width(), picture_.height()}, {surround, surround});
    }

    SketchRecipe& recipe_;
    Quad found_;
    QImage picture_;
    std::size_t held_ = 0;
};

}  // namespace

std::optional<SketchRecipe> ask_for_corners(QWidget* parent, SketchRecipe recipe) {
    auto* const form = new SettingsForm;
    auto* const picker = new CornerPicker(recipe);
    auto* const automatic = new QPushButton(QWidget::tr("As found"));
    automatic->setAutoDefault(false);
    QObject::connect(automatic, &QPushButton::clicked, picker, [&recipe, picker] {
        recipe.corners.reset();
        picker->update();
    });
    form->add_row(
        new QLabel(QWidget::tr("Drag the handles onto the page, or any rectangle on it.")));
    form->add_row(picker);
    form->add_row(automatic);
    return ask_for_settings(parent, QWidget::tr("Corners"), form) ? std::optional(recipe)
                                                                  : std::nullopt;
}

}  // namespace wend
