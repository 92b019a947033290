#include "app/appearance.h"

#include <QApplication>
#include <QSettings>
#include <QStyleFactory>

#include "app/flat_style.h"

namespace wend {
namespace {

/// The greys have no tint, so that the picture's colours can be judged beside them.
QPalette palette_of(QColor window, QColor base, QColor button, QColor chosen, QColor text) {
    QPalette palette(window, window);
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::AlternateBase, window);
    palette.setColor(QPalette::Button, button);
    palette.setColor(QPalette::Midlight, chosen);
    palette.setColor(QPalette::Dark, window.darker(150));
    palette.setColor(QPalette::Highlight, 0x35805a);
    palette.setColor(QPalette::Link, 0x3f9f6d);
    palette.setColor(QPalette::PlaceholderText, 0x8c8c8c);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, QColor(0x858585));
    }
    return palette;
}

}  // namespace

Appearance remembered_appearance() {
    return static_cast<Appearance>(std::clamp(
        QSettings().value("appearance", static_cast<int>(Appearance::dark)).toInt(), 0, 2));
}

void use_appearance(Appearance appearance) {
    static const QString desktop_style = QApplication::style()->name();
    // Native styles ignore parts of a palette.
    QApplication::setStyle(appearance == Appearance::desktop ? QStyleFactory::create(desktop_style)
                                                             : new FlatStyle);
    switch (appearance) {
    case Appearance::desktop:
        QApplication::setPalette(QPalette());
        break;
    case Appearance::light:
        QApplication::setPalette(palette_of(0xf0f0f0, 0xffffff, 0xdedede, 0xa9d8bd, 0x1c1c1c));
        break;
    case Appearance::dark:
        QApplication::setPalette(palette_of(0x2b2b2b, 0x1e1e1e, 0x3e3e3e, 0x2f7250, 0xe4e4e4));
        break;
    }
}

void choose_appearance(Appearance appearance) {
    QSettings().setValue("appearance", static_cast<int>(appearance));
    use_appearance(appearance);
}

}  // namespace wend
