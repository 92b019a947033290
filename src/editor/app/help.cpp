#include "app/help.h"

#include <QBoxLayout>
#include <QDialog>
#include <QTextBrowser>
#include <QUrl>

#include "app/command_list.h"
#include "panels/widgets.h"

namespace wend {
namespace {

/// Shrinks the pictures that are wider than the page.
class HelpBrowser : public QTextBrowser {
public:
    QVariant loadResource(int type, const QUrl& name) override {
        constexpr int widest = 1000;
        const QVariant loaded = QTextBrowser::loadResource(type, name);
        const QImage picture = type == QTextDocument::ImageResource
                                   ? QImage::fromData(loaded.toByteArray())
                                   : QImage();
        return picture.width() > widest ? picture.scaledToWidth(widest, Qt::SmoothTransformation)
                                        : loaded;
    }
};

QTextBrowser* open_reader(QWidget& parent, const char* name, const QString& title) {
    auto* const dialog = new QDialog(&parent);
    dialog->setObjectName(name);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->resize(QSize(1100, 800).boundedTo(parent.size()));
    auto* const reader = new HelpBrowser;
    reader->setAccessibleName(title);
    reader->document()->setDocumentMargin(20.0);
    (new QVBoxLayout(dialog))->addWidget(reader);
    dialog->show();
    return reader;
}

}  // namespace

void show_manual(QWidget& parent) {
    QTextBrowser* const reader = open_reader(parent, "manual-window", QObject::tr("Manual"));
    reader->setOpenExternalLinks(true);
    const QUrl contents("qrc:/manual/README.md");
    QPushButton* const back =
        new_button("back", QObject::tr("Back"), {}, [reader] { reader->backward(); });
    QPushButton* const home =
        new_button("contents", QObject::tr("Contents"), {}, [reader, contents] {
            reader->setSource(contents);
            // The table of pages ends the README.
            reader->moveCursor(QTextCursor::End);
        });
    reader->parentWidget()->layout()->addWidget(row_of({back, home}));
    reader->setSource(contents);
    reader->setSource(QUrl("qrc:/manual/docs/editor.md"));
}

void show_keys(MainWindow& window) {
    const QString mouse = QObject::tr("Mouse");
    std::vector<ListedCommand> commands = commands_of(window);
    std::erase_if(commands, [](const ListedCommand& command) {
        return command.place == QObject::tr("Inspector");
    });
    commands.push_back({QObject::tr("Inspector"), QObject::tr("Maze"), QObject::tr("Ctrl+M")});
    for (const auto& [name, key] :
         {std::pair(QObject::tr("Orbit, with any tool"),
                    QObject::tr("Middle drag, or Ctrl and drag")),
          {QObject::tr("Pan"), QObject::tr("Right drag, or W A S D")},
          {QObject::tr("Zoom"), QObject::tr("Wheel, Page Up, Page Down")},
          {QObject::tr("Select several"), QObject::tr("Shift and click or drag")},
          {QObject::tr("Point and click on the plan"), QObject::tr("Arrows, Space")}}) {
        commands.push_back({mouse, name, key});
    }
    std::erase_if(commands, [](const ListedCommand& command) { return command.key.isEmpty(); });

    constexpr std::size_t rows_a_column = 19;
    QString html = "<table width=100% cellspacing=10><tr><td><table cellspacing=4>";
    QString place;
    std::size_t rows = 0;
    for (const ListedCommand& command : commands) {
        if (std::exchange(place, command.place) != command.place) {
            if (rows >= rows_a_column) {
                html += "</table></td><td><table cellspacing=4>";
                rows = 0;
            }
            html += "<tr><td colspan=2><h3>" + place.toHtmlEscaped() + "</h3></td></tr>";
        }
        html += "<tr><td>" + command.name.toHtmlEscaped() + "&emsp;</td><td><b>" +
                command.key.toHtmlEscaped() + "</b></td></tr>";
        ++rows;
    }
    open_reader(window, "keys-window", QObject::tr("Keys"))
        ->setHtml(html + "</table></td></tr></table>");
}

}  // namespace wend
