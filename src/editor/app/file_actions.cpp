// The File menu: opening, saving, exporting and sharing.

#include <QFileInfo>
#include <QMenuBar>

#include "app/actions.h"
#include "app/dialogs.h"
#include "app/welcome.h"
#include "io/exporting.h"
#include "io/filing.h"
#include "io/importing.h"
#include "io/playing.h"
#include "io/recent_files.h"
#include "panels/share_dialog.h"

namespace wend {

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
        keep_updated([this, action, &exporting, of_maze] {
            action->setEnabled((!of_maze || context_.document.selected_maze()) &&
                               !exporting.is_busy());
        });
    };
    QAction* const again =
        add(exports, "export-again", {}, Qt::Key_F12, [&] { exporting.repeat(); }, false);
    keep_updated([again, &exporting] {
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

}  // namespace wend
