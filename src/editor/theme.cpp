#include "theme.h"

#include <QApplication>
#include <QSettings>
#include <QStyle>

namespace wend {
namespace {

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

Theme remembered_theme() {
    return static_cast<Theme>(std::clamp(QSettings().value("theme").toInt(), 0, 2));
}

void use_theme(Theme theme) {
    static const QString desktop_style = QApplication::style()->name();
    QSettings().setValue("theme", static_cast<int>(theme));
    // Native styles ignore parts of a palette.
    QApplication::setStyle(theme == Theme::desktop ? desktop_style : "fusion");
    switch (theme) {
    case Theme::desktop:
        QApplication::setPalette(QPalette());
        break;
    case Theme::light:
        QApplication::setPalette(palette_of(0xeff0ee, 0xffffff, 0x1c201d, 0x34784c));
        break;
    case Theme::dark:
        QApplication::setPalette(palette_of(0x303532, 0x202422, 0xe4e7e3, 0x34784c));
        break;
    }
}

}  // namespace wend
