// The Tools and Theme menus, and their groups of buttons on the toolbar.

#include <QButtonGroup>
#include <QComboBox>
#include <QMenuBar>
#include <QToolButton>
#include <QWidgetAction>

#include "app/actions.h"
#include "app/tools.h"
#include "io/theming.h"
#include "panels/thumbnails.h"
#include "panels/widgets.h"

namespace wend {

void Actions::add_tools_menu() {
    QMenu* const menu = targets_.window.menuBar()->addMenu(tr("&Tools"));
    std::map<std::string_view, QAction*> tools;
    for (const ToolEntry& entry : tool_entries()) {
        QAction* const action = add(menu, entry.name, tr(entry.label), QKeySequence(entry.key),
                                    [this, &entry] { entry.take_up(context_); });
        action->setCheckable(true);
        add_to_tip(action, tr(entry.hint));
        keep_updated([this, action, &entry] {
            action->setChecked(entry.is_in_use(context_.view_state()));
            action->setEnabled(context_.suits(entry.tool));
        });
        tools[entry.name] = action;
    }
    menu->addSeparator();
    add(menu, "escape", tr("Cancel"), Qt::Key_Escape, [this] { escape(); }, false);
    tools["theme"] = add_theme_menu();

    // Those that come and go are last, so that the others stay in their places.
    const auto add_group = [&](const QString& title,
                               std::initializer_list<std::string_view> names) {
        QList<QAction*> actions;
        std::ranges::transform(names, std::back_inserter(actions),
                               [&](std::string_view name) { return tools.at(name); });
        return add_button_group(title, actions, true);
    };
    add_group(tr("Objects"), {"select"});
    add_group(tr("Land"), {"mountain", "spring", "lake", "road", "brush"});
    add_group(tr("Dressing"), {"theme", "prop"});
    QBoxLayout* const walls = add_group(
        tr("Walls"), {"edit", "restyle", "pen", "eraser", "ink", "line", "rectangle", "crossing"});
    add_paint_choice(*walls);
    add_group(tr("Next layout"), {"lock", "route", "shape"});
}

QBoxLayout* Actions::add_button_group(const QString& title, const QList<QAction*>& actions,
                                      bool makes_way) {
    auto* const row = new QHBoxLayout;
    row->setSpacing(0);
    for (QAction* const action : actions) {
        auto* const button = new QToolButton;
        button->setDefaultAction(action);
        button->setAutoRaise(true);
        button->setFocusPolicy(Qt::NoFocus);
        button->setIconSize(bar_->iconSize());
        button->setFont(bar_->font());
        button->setMinimumWidth(42);
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setPopupMode(QToolButton::InstantPopup);
        row->addWidget(button);
    }
    auto* const group = new QWidget;
    auto* const column = new QVBoxLayout(group);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(row);
    QLabel* const caption = new_heading(title);
    QFont font = caption->font();
    font.setPixelSize(8);
    caption->setFont(font);
    column->addWidget(caption, 0, Qt::AlignHCenter);

    QAction* const holder = bar_->addWidget(group);
    QAction* const separator = bar_->addSeparator();
    if (!makes_way) {
        return row;
    }
    keep_updated([group, separator, holder] {
        bool has_any = false;
        for (QToolButton* const button : group->findChildren<QToolButton*>()) {
            button->setVisible(button->defaultAction()->isEnabled());
            has_any = has_any || button->defaultAction()->isEnabled();
        }
        separator->setVisible(has_any);
        holder->setVisible(has_any);
    });
    return row;
}

void Actions::add_paint_choice(QBoxLayout& row) {
    auto* const paint = new QComboBox;
    paint->setObjectName("paint");
    paint->setToolTip(tr("What Line and Rectangle draw"));
    paint->setAccessibleName(paint->toolTip());
    paint->setFocusPolicy(Qt::TabFocus);
    paint->addItems({tr("Corridor"), tr("Wall")});
    connect(paint, &QComboBox::currentIndexChanged, this,
            [this](int choice) { context_.set(&ViewState::paint, static_cast<Paint>(choice)); });
    row.addWidget(paint);
    keep_updated([this, paint] {
        const ViewState& state = context_.view_state();
        paint->setCurrentIndex(static_cast<int>(state.paint));
        paint->setVisible(state.tool == Tool::line || state.tool == Tool::rectangle);
    });
}

QAction* Actions::add_theme_menu() {
    QMainWindow& window = targets_.window;
    QMenu* const menu = window.menuBar()->addMenu(tr("The&me"));
    auto* const choices = new QWidgetAction(menu);
    choices->setDefaultWidget(new_theme_thumbnails(context_));
    menu->addAction(choices);
    connect(choices->defaultWidget()->findChild<QButtonGroup*>(), &QButtonGroup::idClicked, menu,
            &QMenu::close);
    add(
        menu, "open-theme", tr("&Open a theme…"), {}, [&] { open_a_theme(context_, &window); },
        false);
    add(
        menu, "save-theme", tr("&Save as theme…"), {}, [&] { save_as_theme(context_, &window); },
        false);

    return opener_of(menu, "theme", tr("Theme"));
}

}  // namespace wend
