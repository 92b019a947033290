#include "app/help.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialog>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenuBar>
#include <QPointer>
#include <QRegularExpression>
#include <QScrollArea>
#include <QTextBrowser>
#include <QTimer>
#include <QTreeWidget>
#include <QWidgetAction>

#include "panels/widgets.h"

namespace wend {
namespace {

struct ListedCommand {
    QString place;
    QString name;
    QString key;
    QString tip;
    bool is_enabled;
    std::function<void()> run;
};

QString without_mnemonic(QString text) {
    return text.replace(QRegularExpression("&(.)"), R"(\1)").replace('\n', ' ');
}

void list_buttons(std::vector<ListedCommand>& commands, const QWidget& holder,
                  const QString& place) {
    for (QAbstractButton* const button : holder.findChildren<QAbstractButton*>()) {
        if (!button->text().isEmpty() && button->isVisibleTo(&holder)) {
            commands.push_back({place, without_mnemonic(button->text()),
                                button->shortcut().toString(QKeySequence::NativeText),
                                button->objectName() + ' ' + button->toolTip(), button->isEnabled(),
                                [button = QPointer(button)] {
                                    if (button) {
                                        button->click();
                                    }
                                }});
        }
    }
}

void list_settings(std::vector<ListedCommand>& commands, MainWindow& window) {
    Project project = window.context().document.project();
    for (const Settings& settings :
         {settings_of(project.weather), settings_of(project.landscape)}) {
        for (const Setting& setting : settings) {
            const auto go_there = [&window, key = qstring_of(setting.key),
                                   is_folded = setting.rare] {
                window.context().set(&ViewState::tool, Tool::select);
                window.context().document.select(landscape_id);
                auto* const inspector = window.findChild<QScrollArea*>("inspector");
                inspector->widget()->findChild<QAbstractButton*>("more")->setChecked(is_folded);
                auto* const row = inspector->widget()->findChild<QWidget*>(key);
                QWidget* const control = row->layout() ? row->layout()->itemAt(0)->widget() : row;
                control->setFocus();
                QTimer::singleShot(
                    0, control, [inspector, control] { inspector->ensureWidgetVisible(control); });
            };
            commands.push_back({QObject::tr("Landscape"),
                                qstring_of(setting.label),
                                {},
                                qstring_of(setting.help),
                                true,
                                go_there});
        }
    }
}

std::vector<ListedCommand> commands_of(MainWindow& window) {
    std::vector<ListedCommand> commands;
    std::vector<std::pair<QList<QAction*>, QString>> menus{{window.menuBar()->actions(), {}}};
    for (std::size_t done = 0; done < menus.size(); ++done) {
        const auto [actions, place] = menus[done];
        for (QAction* const action : actions) {
            // These two name the step of history that they are at.
            const bool is_of_history =
                action->objectName() == "undo" || action->objectName() == "redo";
            const QString name =
                is_of_history ? action->iconText() : without_mnemonic(action->text());
            if (const auto* const holder = qobject_cast<QWidgetAction*>(action)) {
                list_buttons(commands, *holder->defaultWidget(), place);
            } else if (action->menu() != nullptr) {
                menus.emplace_back(action->menu()->actions(),
                                   place.isEmpty() ? name : place + " › " + name);
            } else if (!action->isSeparator()) {
                commands.push_back(
                    {place, name, action->shortcut().toString(QKeySequence::NativeText),
                     action->toolTip(), action->isEnabled(), [action = QPointer(action)] {
                         if (action) {
                             action->trigger();
                         }
                     }});
            }
        }
    }
    list_buttons(commands, *window.findChild<QWidget*>("inspector"), QObject::tr("Inspector"));
    list_settings(commands, window);
    return commands;
}

/// Shrinks the pictures that are wider than the page.
class Reader : public QTextBrowser {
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
    auto* const reader = new Reader;
    reader->setAccessibleName(title);
    reader->document()->setDocumentMargin(20.0);
    (new QVBoxLayout(dialog))->addWidget(reader);
    dialog->show();
    return reader;
}

class CommandSearch : public QDialog {
public:
    explicit CommandSearch(MainWindow& window) : QDialog(&window), commands_(commands_of(window)) {
        setWindowTitle(QObject::tr("Search"));
        resize(560, 380);
        words_->setPlaceholderText(QObject::tr("Type some words of a command"));
        words_->setAccessibleName(words_->placeholderText());
        found_->setColumnCount(3);
        found_->setHeaderHidden(true);
        found_->setRootIsDecorated(false);
        found_->setFocusPolicy(Qt::NoFocus);
        found_->setColumnWidth(0, 270);
        found_->setColumnWidth(1, 150);
        auto* const column = new QVBoxLayout(this);
        column->addWidget(words_);
        column->addWidget(found_);
        connect(words_, &QLineEdit::textChanged, this, &CommandSearch::find_commands);
        connect(words_, &QLineEdit::returnPressed, this, &QDialog::accept);
        connect(found_, &QTreeWidget::itemClicked, this, &QDialog::accept);
        find_commands();
    }

    void run_chosen() const {
        if (const QTreeWidgetItem* const item = found_->currentItem();
            item && !item->isDisabled()) {
            commands_.at(item->data(0, Qt::UserRole).toInt()).run();
        }
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
            QKeyEvent passed(QEvent::KeyPress, event->key(), {});
            QCoreApplication::sendEvent(found_, &passed);
        } else {
            QDialog::keyPressEvent(event);
        }
    }

private:
    /// Those whose own names have the words come first, the shortest at the top.
    void find_commands() {
        const QStringList words = words_->text().split(' ', Qt::SkipEmptyParts);
        const auto has_words = [&](const QString& text) {
            return std::ranges::all_of(words, [&](const QString& word) {
                return text.contains(word, Qt::CaseInsensitive);
            });
        };
        std::vector<std::tuple<bool, bool, qsizetype, int>> ranks;
        for (int i = 0; i < std::ssize(commands_); ++i) {
            const ListedCommand& command = commands_[i];
            if (has_words(command.place + ' ' + command.name + ' ' + command.tip)) {
                ranks.emplace_back(!has_words(command.name), !command.is_enabled,
                                   command.name.size(), i);
            }
        }
        std::ranges::sort(ranks);
        found_->clear();
        for (const auto& rank : ranks) {
            const ListedCommand& command = commands_[std::get<int>(rank)];
            auto* const item =
                new QTreeWidgetItem(found_, {command.name, command.place, command.key});
            item->setData(0, Qt::UserRole, std::get<int>(rank));
            item->setDisabled(!command.is_enabled);
        }
        found_->setCurrentItem(found_->topLevelItem(0));
        if (ranks.empty()) {
            (new QTreeWidgetItem(found_, {QObject::tr("Nothing has those words")}))
                ->setDisabled(true);
        }
    }

    std::vector<ListedCommand> commands_;
    QLineEdit* words_ = new QLineEdit;
    QTreeWidget* found_ = new QTreeWidget;
};

}  // namespace

void show_manual(QWidget& parent) {
    QTextBrowser* const reader = open_reader(parent, "manual-window", QObject::tr("Manual"));
    reader->setOpenExternalLinks(true);
    const QUrl contents("qrc:/manual/README.md");
    QPushButton* const back =
        new_button("back", QObject::tr("Back"), {}, [reader] { reader->backward(); });
    QPushButton* const home = new_button("contents", QObject::tr("Contents"), {},
                                         [reader, contents] { reader->setSource(contents); });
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

void search_commands(MainWindow& window) {
    CommandSearch search(window);
    if (search.exec() == QDialog::Accepted) {
        search.run_chosen();
    }
}

}  // namespace wend
