#include "app/appearance.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QSettings>
#include <QStyleFactory>
#include <QStyleOption>

namespace wend {
namespace {

/// Fusion outlines boxes and pressed tools in a darker shade, which a dark window swallows.
class ClearFusion : public QProxyStyle {
public:
    ClearFusion() : QProxyStyle("fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element == PE_PanelButtonTool && option->state.testFlag(State_On)) {
            QColor tint = option->palette.highlight().color();
            tint.setAlpha(130);
            painter->fillRect(option->rect.adjusted(1, 1, -1, -1), tint);
        } else if (element == PE_IndicatorCheckBox) {
            painter->save();
            painter->setPen(option->palette.color(QPalette::Disabled, QPalette::Text));
            painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
            painter->restore();
        }
    }
};

QPalette palette_of(QColor window, QColor base, QColor text, QColor highlight) {
    QPalette palette(window, window);
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::AlternateBase, window);
    palette.setColor(QPalette::Highlight, highlight);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, QColor(0x8a8f8b));
    }
    return palette;
}

}  // namespace

Appearance remembered_appearance() {
    return static_cast<Appearance>(std::clamp(QSettings().value("theme").toInt(), 0, 2));
}

void use_appearance(Appearance appearance) {
    static const QString desktop_style = QApplication::style()->name();
    QSettings().setValue("theme", static_cast<int>(appearance));
    // Native styles ignore parts of a palette.
    QApplication::setStyle(appearance == Appearance::desktop ? QStyleFactory::create(desktop_style)
                                                             : new ClearFusion);
    switch (appearance) {
    case Appearance::desktop:
        QApplication::setPalette(QPalette());
        break;
    case Appearance::light:
        QApplication::setPalette(palette_of(0xeff0ee, 0xffffff, 0x1c201d, 0x34784c));
        break;
    case Appearance::dark:
        QApplication::setPalette(palette_of(0x303532, 0x202422, 0xe4e7e3, 0x34784c));
        break;
    }
}

}  // namespace wend
