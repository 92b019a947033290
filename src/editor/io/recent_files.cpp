#include "io/recent_files.h"

#include <QDir>
#include <QSettings>

namespace wend {
namespace {

constexpr int most_files = 9;

void note(const QString& path) {
    if (QStringList files = recent_files(); !path.isEmpty() && files.value(0) != path) {
        files.removeAll(path);
        files.prepend(path);
        QSettings().setValue("recent-files", files.mid(0, most_files));
    }
}

}  // namespace

QStringList recent_files() {
    return QSettings().value("recent-files").toStringList();
}

QMenu* new_recent_menu(EditorContext& context, Filing& filing, QWidget* parent) {
    auto* const menu = new QMenu(QObject::tr("Open &recent"), parent);
    menu->setObjectName("recent");
    QObject::connect(&context.document, &Document::file_state_changed, menu,
                     [&context] { note(context.document.path()); });
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, &filing] {
        menu->clear();
        for (const QString& path : recent_files()) {
            const QString text =
                QStringLiteral("&%1  %2").arg(QString::number(menu->actions().size() + 1),
                                              QDir::toNativeSeparators(path).replace('&', "&&"));
            menu->addAction(text, menu, [&filing, path] { filing.open(path); });
        }
        if (menu->isEmpty()) {
            menu->addAction(QObject::tr("None yet"))->setEnabled(false);
        }
    });
    return menu;
}

}  // namespace wend
