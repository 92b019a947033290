#include "app/command_list.h"

#include <QAbstractButton>
#include <QLayout>
#include <QMenuBar>
#include <QPointer>
#include <QRegularExpression>
#include <QScrollArea>
#include <QTimer>
#include <QWidgetAction>

#include "panels/widgets.h"

namespace wend {
namespace {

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

}  // namespace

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

}  // namespace wend
