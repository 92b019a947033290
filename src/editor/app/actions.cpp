#include "app/actions.h"

#include <QApplication>
#include <QFileInfo>
#include <QMenuBar>
#include <QStatusBar>
#include <QToolButton>

#include "wend/base/random.h"
#include "wend/project/maze_edits.h"

#include "app/dialogs.h"
#include "app/help.h"
#include "app/icons.h"
#include "app/tools.h"
#include "app/welcome.h"
#include "io/exporting.h"
#include "io/filing.h"
#include "io/importing.h"
#include "io/playing.h"
#include "io/recent_files.h"
#include "panels/object_list.h"
#include "panels/settings_form.h"
#include "panels/share_dialog.h"
#include "plan/plan_view.h"
#include "view3d/scene_view.h"

namespace wend {
QAction* Actions::opener_of(QMenu* menu, const char* icon, const QString& text) {
    auto* const action = new QAction(icon_named(icon), text, this);
    action->setObjectName(icon);
    action->setMenu(menu);
    return action;
}

Actions::Actions(const Targets& targets)
    : QObject(&targets.window),
      targets_(targets),
      context_(targets.context),
      bar_(targets.window.addToolBar(tr("Tools"))) {
    bar_->setMovable(false);
    bar_->toggleViewAction()->setVisible(false);
    bar_->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    bar_->setIconSize({22, 22});
    QFont font = bar_->font();
    font.setPointSizeF(0.8 * font.pointSizeF());
    bar_->setFont(font);
    object_bar_->setIconSize({16, 16});
    view_bar_->setIconSize({16, 16});
    view_bar_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);

    add_file_menu();
    add_maze_menu();
    add_edit_menu();
    add_tools_menu();
    add_view_menu();
    add_help_menu();
    add_hint();

    const auto update_all = [this] {
        for (const auto& update : updates_) {
            update();
        }
    };
    connect(&context_, &EditorContext::view_state_changed, this, update_all);
    connect(qApp, &QApplication::focusChanged, this, update_all);
    connect(&context_.builder, &Builder::built, this, update_all);
    connect(&targets_.exporting, &Exporting::busy_changed, this, update_all);
    connect(&context_.headset, &HeadsetLink::changed, this, update_all);
}

QAction* Actions::add(QMenu* menu, const char* name, const QString& text, const QKeySequence& key,
                      const std::function<void()>& run, bool with_icon) {
    QAction* const action =
        menu->addAction(with_icon ? icon_named(name) : QIcon(), text, key, this, [run] {
            finish_typing();
            run();
        });
    action->setObjectName(name);
    if (!key.isEmpty()) {
        targets_.window.addAction(action);  // Its key must work while the menus are hidden.
        action->setToolTip(
            tr("%1 (%2)").arg(action->iconText(), key.toString(QKeySequence::NativeText)));
    }
    return action;
}

void Actions::keep(std::function<void()> update) {
    updates_.emplace_back(std::move(update))();
}

void Actions::add_file_menu() {
    QMainWindow& window = targets_.window;
    Filing& filing = targets_.filing;
    Saving& saving = targets_.saving;
    QMenu* const menu = window.menuBar()->addMenu(tr("&File"));
    add(menu, "new", tr("&New"), QKeySequence::New, [&] { filing.start_anew(); }, false);
    QAction* const open = add(menu, "open", tr("&Open…"), QKeySequence::Open,
                              [&] { filing.open(ask_for_project_or_picture(&window)); });
    menu->addMenu(new_recent_menu(context_, filing, menu));
    QMenu* const examples = menu->addMenu(tr("Open an e&xample"));
    for (const Example& example : examples_offered()) {
        add(
            examples, example.name, example.title, {},
            [&filing, example] { filing.open_example(example.name); }, false);
    }
    QAction* const save =
        add(menu, "save", tr("&Save"), QKeySequence::Save, [&] { saving.save(); });
    add(menu, "save-as", tr("Save &as…"), tr("Ctrl+Shift+S"), [&] { saving.save_as(); }, false);

    add(
        menu, "import-heightmap", tr("&Import a heightmap…"), {},
        [&] { import_heightmap(context_, &window, ask_for_heightmap(&window)); }, false);
    QAction* const exports = add_export_menu(menu);
    add_button_group(tr("File"), {open, save, exports, add_share(menu)});
    menu->addSeparator();
    add(menu, "quit", tr("&Quit"), tr("Ctrl+Q"), [&] { window.close(); }, false);
}

QAction* Actions::add_share(QMenu* menu) {
    QAction* const share = add(menu, "share", tr("S&hare"), {}, [this] {
        auto* dialog = targets_.window.findChild<ShareDialog*>();
        dialog = dialog ? dialog : new ShareDialog(context_, &targets_.window);
        if (!context_.sharing.host()) {
            dialog->start();
        }
        dialog->setVisible(context_.sharing.host() != nullptr);
        dialog->raise();
    });
    // The button stays down for as long as anything listens.
    share->setCheckable(true);
    const auto show_state = [this, share] {
        share->setChecked(context_.sharing.host() != nullptr);
    };
    connect(&context_.sharing, &Sharing::changed, share, show_state);
    connect(share, &QAction::triggered, share, show_state);
    return share;
}

QAction* Actions::add_export_menu(QMenu* menu) {
    QMenu* const exports = menu->addMenu(tr("&Export"));
    Exporting& exporting = targets_.exporting;
    const auto add_export = [&](const char* name, const QString& text, const QKeySequence& key,
                                const std::function<void()>& run, bool of_maze) {
        QAction* const action = add(exports, name, text, key, run, false);
        keep([this, action, &exporting, of_maze] {
            action->setEnabled((!of_maze || context_.document.selected_maze()) &&
                               !exporting.is_busy());
        });
    };
    QAction* const again =
        add(exports, "export-again", {}, Qt::Key_F12, [&] { exporting.repeat(); }, false);
    keep([again, &exporting] {
        const QString name = QFileInfo(exporting.last_path()).fileName().replace('&', "&&");
        again->setText(name.isEmpty() ? tr("Export &again") : tr("Export &again to %1").arg(name));
        again->setEnabled(!name.isEmpty() && !exporting.is_busy());
    });
    for (std::size_t i = 0; i < target_names.size(); ++i) {
        const auto target = static_cast<Target>(i);
        if (target == Target::glb || target == Target::unity || target == Target::heightmap) {
            exports->addSeparator();
        }
        add_export(
            std::string(target_names.at(i)).c_str(), title_of(target) + "…", {},
            [&exporting, target] { exporting.whole(target); }, false);
    }
    exports->addSeparator();
    add_export(
        "texture-map", tr("Maze as a &texture map…"), tr("Ctrl+E"),
        [&] { exporting.texture_map(); }, true);
    add_export(
        "print", tr("Maze as a &printable page or book…"), QKeySequence::Print,
        [&] { exporting.print(); }, true);
    add_export("model", tr("&Maze as glTF…"), {}, [&] { exporting.model(); }, true);
    add_export("solid", tr("Maze for a &3D printer…"), {}, [&] { exporting.solid(); }, true);
    add_export("drawing", tr("Maze as a &CAD drawing…"), {}, [&] { exporting.drawing(); }, true);
    exports->addSeparator();
    add_export(
        "play-in-godot", tr("Pla&y in Godot"), {},
        [this, &exporting] {
            play_in_godot(exporting, context_.document.path(), &targets_.window);
        },
        false);
    return opener_of(exports, "export", tr("Export"));
}

void Actions::add_maze_menu() {
    QMenu* const menu = targets_.window.menuBar()->addMenu(tr("&Add"));
    for (const AnyDesign& design : blank_designs()) {
        const MazeKind& kind = kind_of(design);
        add(menu, std::string(kind.key).c_str(), tr(kind.menu_label), {}, [this, &design, &kind] {
            if (kind.is_generated) {
                context_.add_maze([&design, seed = fresh_seed()] {
                    return laid_out({.design = design, .seed = seed});
                });
            } else {
                targets_.filing.open(ask_for_picture(&targets_.window));
            }
        });
    }
    menu->addSeparator();
    for (const ToolEntry& entry : tool_entries()) {
        if (entry.tool == Tool::pin || entry.tool == Tool::road || entry.tool == Tool::prop) {
            menu->addAction(icon_named(entry.name), tr(entry.label), this,
                            [this, &entry] { entry.take_up(context_); });
        }
    }
    add(
        menu, "connect-entrances", tr("Connect &entrances"), {},
        [this] { context_.connect_entrances(Doors::at_starts); }, false);
    add(
        menu, "connect-every-entrance", tr("Connect e&very entrance"), {},
        [this] { context_.connect_entrances(Doors::all); }, false);
    QAction* const opener = opener_of(menu, "add", tr("Add"));
    object_bar_->addAction(opener);
    auto* const button = qobject_cast<QToolButton*>(object_bar_->widgetForAction(opener));
    button->setPopupMode(QToolButton::InstantPopup);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
}

void Actions::add_help_menu() {
    MainWindow& window = targets_.window;
    QMenu* const menu = window.menuBar()->addMenu(tr("&Help"));
    add(
        menu, "search", tr("&Search for a command…"), Qt::Key_F3, [&] { search_commands(window); },
        false);
    add(menu, "manual", tr("&Manual"), Qt::Key_F1, [&] { show_manual(window); }, false);
    add(menu, "keys", tr("&Keys"), tr("Shift+F1"), [&] { show_keys(window); }, false);
    add(menu, "welcome-page", tr("&Welcome page"), {}, [&] { window.show_welcome(); }, false);
}

/// Backs out of the innermost thing that is going on.
void Actions::escape() {
    if (targets_.plan.cancel_drag() || targets_.view.cancel_drag()) {
        return;
    }
    if (context_.slow_edits.is_busy()) {
        context_.slow_edits.cancel_all();
    } else if (context_.view_state().road_start) {
        context_.set(&ViewState::road_start, std::nullopt);
    } else if (context_.view_state().growth) {
        context_.set(&ViewState::growth, nullptr);
    } else if (context_.view_state().tool != Tool::select) {
        context_.set(&ViewState::tool, Tool::select);
    } else {
        targets_.view.set_walking(false);
    }
}

void Actions::add_hint() {
    auto* const hint = new QLabel;
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    targets_.window.statusBar()->addWidget(hint, 1);
    keep([this, hint] {
        const ViewState& view_state = context_.view_state();
        if (context_.headset.is_on()) {
            hint->setText(context_.headset.frames_shown() == 0
                              ? tr("Waiting for the headset…")
                              : tr("In the headset, whose view this is. Edits made here show "
                                   "there. Click Headset again to leave."));
        } else if (view_state.walker && view_state.tool == Tool::select) {
            hint->setText(view_state.stepping
                              ? tr("In a grid maze, Up and Down step, and Left and "
                                   "Right turn. Esc returns to the air.")
                              : tr("W A S D or the wheel to walk, Shift to run, drag "
                                   "to look. Esc returns to the air."));
        } else if ((targets_.view.hasFocus() || view_state.panes == Panes::scene) &&
                   view_state.tool == Tool::select) {
            hint->setText(
                tr("Click to select, with Shift for several, and drag to move. Drag elsewhere to "
                   "orbit. Right-drag pans and the wheel zooms."));
        } else {
            for (const ToolEntry& entry : tool_entries()) {
                if (entry.is_in_use(view_state)) {
                    hint->setText(tr(entry.hint) +
                                  (view_state.panes == Panes::plan || entry.tool == Tool::select
                                       ? QString()
                                       : " " + tr("Ctrl and drag orbits.")));
                }
            }
        }
    });
}

}  // namespace wend
