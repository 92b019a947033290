// The View menu: how the project is looked at, walked and tried.

#include <QActionGroup>
#include <QMenuBar>

#include "app/actions.h"
#include "app/appearance.h"
#include "app/dialogs.h"
#include "io/filing.h"
#include "view3d/scene_view.h"

namespace wend {

void Actions::add_view_menu() {
    QMenu* const menu = targets_.window.menuBar()->addMenu(tr("&View"));
    const auto add_switch = [&](QAction* action, std::function<bool()> is_on) {
        action->setCheckable(true);
        keep([this, action, is_on = std::move(is_on)] {
            action->setChecked(is_on());
            action->setEnabled(context_.builder.staged().world != nullptr);
        });
        bar_->addAction(action);
    };
    bar_->addAction(add(menu, "frame", tr("&Frame"), tr("F"),
                        [this] { context_.frame(context_.document.selection()); }));
    add_switch(add(menu, "solution", tr("&Solution"), tr("O"),
                   [this] { context_.set(&ViewState::solution, !context_.view_state().solution); }),
               [this] { return context_.view_state().solution; });
    add_switch(add(menu, "walk", tr("&Walk"), tr("G"),
                   [this] { targets_.view.set_walking(!context_.view_state().walker); }),
               [this] { return context_.view_state().walker.has_value(); });
    add_switch(add(menu, "headset", tr("&Headset"), Qt::Key_F5,
                   [this] {
                       targets_.view.set_walking(false);
                       context_.headset.is_on()
                           ? context_.headset.leave()
                           : context_.headset.enter(context_.arrival(),
                                                    context_.view_state().quality);
                   }),
               [this] { return context_.headset.is_on(); });
    add_maze_tests(menu);
    menu->addSeparator();
    add_view_options(menu);
    add_appearances(menu->addMenu(tr("App&earance")));
}

void Actions::add_maze_tests(QMenu* menu) {
    QAction* const test = add(
        menu, "headset-test", tr("Let someone t&ry it in the headset…"), {},
        [this] { targets_.filing.record_a_test(); }, false);
    add(
        menu, "show-walks", tr("Show &recorded walks…"), {},
        [this] { targets_.filing.show_walks(ask_for_walks(&targets_.window)); }, false);
    QAction* const hide = add(
        menu, "hide-walks", tr("Hi&de recorded walks"), {},
        [this] { context_.set(&ViewState::walks, std::vector<RecordedWalk>{}); }, false);
    keep([this, test, hide] {
        test->setEnabled(context_.builder.staged().world && !context_.headset.is_on());
        hide->setEnabled(!context_.view_state().walks.empty());
    });
}

void Actions::add_view_options(QMenu* menu) {
    const auto add_option = [&](const char* name, const QString& text, bool ViewState::* option) {
        QAction* const action = add(
            menu, name, text, {},
            [this, option] { context_.set(option, !(context_.view_state().*option)); }, false);
        action->setCheckable(true);
        keep([this, action, option] { action->setChecked(context_.view_state().*option); });
    };
    add_option("animate", tr("&Animate wind, water and clouds"), &ViewState::animating);
    add_option("small-map", tr("Small &map while walking"), &ViewState::small_map);
    add_option("step-mode", tr("S&tep from cell to cell in grid mazes"), &ViewState::stepping);
    add_option("statistics", tr("Stat&istics"), &ViewState::statistics);

    QMenu* const qualities = menu->addMenu(tr("&Quality"));
    const std::array<std::tuple<const char*, QString, std::optional<Quality>>, 4> choices{
        {{"quality-auto", tr("To suit this &device"), std::nullopt},
         {"quality-low", tr("&Low"), Quality::low},
         {"quality-medium", tr("&Medium"), Quality::medium},
         {"quality-high", tr("&High"), Quality::high}}};
    for (const auto& [name, text, quality] : choices) {
        QAction* const action = add(
            qualities, name, text, {},
            [this, chosen = quality] { context_.set(&ViewState::quality, chosen); }, false);
        action->setCheckable(true);
        keep([this, action, chosen = quality] {
            action->setChecked(context_.view_state().quality == chosen);
        });
    }
}

void Actions::add_appearances(QMenu* menu) {
    auto* const group = new QActionGroup(this);
    for (const auto& [name, text, appearance] :
         {std::tuple("appearance-desktop", tr("As the &desktop"), Appearance::desktop),
          {"appearance-light", tr("&Light"), Appearance::light},
          {"appearance-dark", tr("Dar&k"), Appearance::dark}}) {
        QAction* const action =
            add(menu, name, text, {}, [chosen = appearance] { use_appearance(chosen); }, false);
        group->addAction(action)->setCheckable(true);
        action->setChecked(appearance == remembered_appearance());
    }
}

}  // namespace wend
