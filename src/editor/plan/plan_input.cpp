// How the plan handles the mouse, and the keys that stand in for one.

#include <QKeyEvent>
#include <QMouseEvent>
#include <algorithm>
#include <cmath>

#include "plan/overlays.h"
#include "plan/plan_view.h"
#include "tools/picking.h"

namespace wend {

void PlanView::press(QPointF pixel, bool uses_tool) {
    if (drag_ || panning_from_) {
        return;
    }
    pressed_at_ = pixel;
    has_moved_ = false;
    if (uses_tool) {
        drag_ = begin_drag(context_, to_map(pixel), handle_reach / pixels_a_metre_);
    }
    if (!drag_) {
        panning_from_ = to_map(pixel);
    }
}

void PlanView::point_at(QPointF pixel) {
    pointer_ = pixel;
    emit context_.pointed_at(to_map(pixel));
    if (context_.view_state().tool == Tool::brush || context_.view_state().tool == Tool::restyle ||
        context_.view_state().road_start) {
        update();
    }
    has_moved_ =
        has_moved_ || keys_point_ || (pixel - pressed_at_).manhattanLength() > drag_threshold;
    if (has_moved_ && drag_) {
        drag_->update(to_map(pixel));
        update();
    } else if (has_moved_ && panning_from_) {
        centre_ += *panning_from_ - to_map(pixel);
        update();
    }
}

void PlanView::release(bool uses_tool) {
    if (const auto drag = std::exchange(drag_, nullptr)) {
        drag->finish();
    } else if (panning_from_ && !has_moved_ && uses_tool) {
        context_.document.select(
            object_at(context_, *panning_from_, 0.5F * handle_reach / pixels_a_metre_));
    }
    panning_from_.reset();
    update();
}

void PlanView::zoom(QPointF pixel, float notches) {
    const glm::vec2 held = to_map(pixel);
    pixels_a_metre_ = std::clamp(pixels_a_metre_ * std::pow(1.25F, notches), least_zoom, most_zoom);
    centre_ += held - to_map(pixel);
    update();
}

void PlanView::mousePressEvent(QMouseEvent* event) {
    press(event->position(), event->button() == Qt::LeftButton);
}

void PlanView::mouseMoveEvent(QMouseEvent* event) {
    if (std::exchange(keys_point_, false)) {
        update();
    }
    point_at(event->position());
}

void PlanView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->buttons() == Qt::NoButton) {
        release(event->button() == Qt::LeftButton);
    }
}

void PlanView::leaveEvent(QEvent* /*event*/) {
    if (!keys_point_) {
        pointer_.reset();
        emit context_.pointed_at(std::nullopt);
        update();
    }
}

void PlanView::wheelEvent(QWheelEvent* event) {
    zoom(event->position(),
         static_cast<float>(event->angleDelta().y()) / float{QWheelEvent::DefaultDeltasPerStep});
}

/// At the edge the pointer stays, and the plan moves under it.
void PlanView::nudge_pointer(QPointF pixels) {
    constexpr double margin = 2.0 * handle_reach;
    const QPointF wanted = pointer_.value_or(QRectF(rect()).center()) + pixels;
    const QPointF kept(std::clamp(wanted.x(), margin, width() - margin),
                       std::clamp(wanted.y(), margin, height() - margin));
    keys_point_ = true;
    centre_ += to_map(wanted) - to_map(kept);
    point_at(kept);
    update();
}

void PlanView::keyPressEvent(QKeyEvent* event) {
    const double stride = event->modifiers().testFlag(Qt::ShiftModifier) ? 2.0 : 10.0;
    const QPointF pointer = pointer_.value_or(QRectF(rect()).center());
    switch (event->key()) {
    case Qt::Key_Left:
    case Qt::Key_Right:
        nudge_pointer({event->key() == Qt::Key_Left ? -stride : stride, 0.0});
        break;
    case Qt::Key_Up:
    case Qt::Key_Down:
        nudge_pointer({0.0, event->key() == Qt::Key_Up ? -stride : stride});
        break;
    case Qt::Key_PageUp:
    case Qt::Key_PageDown:
        zoom(pointer, event->key() == Qt::Key_PageUp ? 1.0F : -1.0F);
        break;
    case Qt::Key_Space:
        if (!event->isAutoRepeat()) {
            press(pointer, true);
        }
        break;
    default:
        QWidget::keyPressEvent(event);
    }
}

void PlanView::keyReleaseEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat()) {
        release(true);
    }
}

void PlanView::focusInEvent(QFocusEvent* event) {
    if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason) {
        nudge_pointer({});
    }
}

/// A drag by the keyboard is cancelled, because the space bar's release would go to another widget.
void PlanView::focusOutEvent(QFocusEvent* /*event*/) {
    if (std::exchange(keys_point_, false)) {
        panning_from_.reset();
        cancel_drag();
    }
}

}  // namespace wend
