#include "app/flat_style.h"

#include <QAbstractSpinBox>
#include <QPainter>
#include <QStyleOption>

namespace wend {
namespace {

/// Moves a colour toward that of the text, which stands out in any palette.
QColor raised(const QColor& colour, const QStyleOption& option, float share) {
    const QColor text = option.palette.color(QPalette::Active, QPalette::WindowText);
    return QColor::fromRgbF(std::lerp(colour.redF(), text.redF(), share),
                            std::lerp(colour.greenF(), text.greenF(), share),
                            std::lerp(colour.blueF(), text.blueF(), share));
}

void draw_rounded_box(QPainter& painter, const QRectF& box, const QColor& fill,
                      const QColor& edge = Qt::transparent, double radius = 4.0) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(edge);
    painter.setBrush(fill);
    painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter.restore();
}

/// Draws a button's background, which lights up under the pointer and has a ring while it has the
/// focus.
void draw_button(QPainter& painter, const QStyleOption& option, const QColor& colour) {
    const bool is_lit = option.state.testFlags(QStyle::State_Enabled | QStyle::State_MouseOver);
    const bool is_focused =
        option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
    const QColor fill = raised(
        colour, option,
        option.state.testFlag(QStyle::State_Sunken) ? 0.16F : 0.08F * static_cast<float>(is_lit));
    draw_rounded_box(painter, option.rect, fill,
                     is_focused ? option.palette.windowText().color() : fill);
}

void draw_field(QPainter& painter, const QStyleOption& option) {
    draw_rounded_box(painter, option.rect, option.palette.base().color(),
                     option.state.testFlag(QStyle::State_HasFocus)
                         ? option.palette.highlight().color()
                         : raised(option.palette.window().color(), option, 0.08F));
}

void draw_stroke(QPainter& painter, QPointF centre, const QPolygonF& line, const QColor& colour) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, 1.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(line.translated(centre));
    painter.restore();
}

}  // namespace

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option,
                              QPainter* painter, const QWidget* widget) const {
    const QPalette& palette = option->palette;
    const bool is_on = option->state.testFlag(State_On);
    switch (element) {
    case PE_PanelButtonCommand: {
        const auto* const button = qstyleoption_cast<const QStyleOptionButton*>(option);
        const bool is_default = button != nullptr &&
                                button->features.testFlag(QStyleOptionButton::DefaultButton) &&
                                option->state.testFlag(State_Enabled);
        draw_button(*painter, *option,
                    (is_default || is_on ? palette.midlight() : palette.button()).color());
        break;
    }
    case PE_PanelButtonTool:
        draw_button(*painter, *option, (is_on ? palette.midlight() : palette.button()).color());
        break;
    case PE_PanelLineEdit:
        if (widget == nullptr || qobject_cast<QAbstractSpinBox*>(widget->parent()) == nullptr) {
            draw_field(*painter, *option);
        }
        break;
    case PE_IndicatorCheckBox:
        draw_rounded_box(*painter, option->rect,
                         (is_on ? palette.highlight() : palette.base()).color(),
                         raised(palette.window().color(), *option,
                                option->state.testFlag(State_HasFocus) ? 1.0F : 0.35F),
                         3.0);
        if (is_on) {
            draw_stroke(*painter, QRectF(option->rect).center(),
                        {{{-3, 0}, {-1, 2.5}, {3.5, -2.5}}}, Qt::white);
        }
        break;
    case PE_IndicatorToolBarSeparator:
        painter->fillRect(
            QRect(option->rect.center().x(), option->rect.top() + 6, 1, option->rect.height() - 12),
            raised(palette.window().color(), *option, 0.14F));
        break;
    case PE_Frame:
    case PE_FrameLineEdit:
    case PE_FrameStatusBarItem:
        break;
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const {
    if (element == CE_Splitter) {
        painter->fillRect(option->rect, option->palette.dark());
    } else if (element != CE_ToolBar) {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                   QPainter* painter, const QWidget* widget) const {
    const QPalette& palette = option->palette;
    const auto part = [&](SubControl which) {
        return QRectF(subControlRect(control, option, which, widget));
    };
    const QColor muted = raised(palette.window().color(), *option, 0.55F);
    switch (control) {
    case CC_ComboBox:
        draw_button(*painter, *option, palette.button().color());
        draw_stroke(*painter, part(SC_ComboBoxArrow).center(), {{{-4, -2}, {0, 2}, {4, -2}}},
                    muted);
        break;
    case CC_SpinBox:
        draw_field(*painter, *option);
        if (option->state.testFlag(State_MouseOver) && !part(SC_SpinBoxUp).isEmpty()) {
            draw_stroke(*painter, part(SC_SpinBoxUp).center(), {{{-3, 2}, {0, -1}, {3, 2}}}, muted);
            draw_stroke(*painter, part(SC_SpinBoxDown).center(), {{{-3, -2}, {0, 1}, {3, -2}}},
                        muted);
        }
        break;
    case CC_Slider: {
        const QPointF knob = part(SC_SliderHandle).center();
        QRectF groove(option->rect.left() + 2.0, knob.y() - 2.5, option->rect.width() - 4.0, 5.0);
        draw_rounded_box(*painter, groove, raised(palette.window().color(), *option, 0.18F),
                         Qt::transparent, 2.0);
        groove.setRight(knob.x());
        draw_rounded_box(
            *painter, groove,
            option->state.testFlag(State_Enabled) ? palette.highlight().color() : muted,
            Qt::transparent, 2.0);
        draw_rounded_box(*painter, {knob - QPointF(6.5, 6.5), QSizeF(13.0, 13.0)},
                         palette.windowText().color(),
                         option->state.testFlag(State_HasFocus) ? palette.highlight().color()
                                                                : QColor(Qt::transparent),
                         6.0);
        break;
    }
    case CC_ScrollBar:
        painter->fillRect(option->rect, palette.window());
        draw_rounded_box(*painter, part(SC_ScrollBarSlider).adjusted(2, 2, -2, -2),
                         raised(palette.window().color(), *option, 0.3F), Qt::transparent, 3.0);
        break;
    default:
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option,
                           const QWidget* widget) const {
    switch (metric) {
    case PM_ScrollBarExtent:
        return 10;
    case PM_SplitterWidth:
        return 2;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* result) const {
    switch (hint) {
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText:
        return 0;
    default:
        return QProxyStyle::styleHint(hint, option, widget, result);
    }
}

}  // namespace wend
