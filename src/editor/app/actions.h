#pragma once

#include <QBoxLayout>
#include <QMainWindow>
#include <QToolBar>

#include "app/main_window.h"
#include "document/editor_context.h"

namespace wend {

class Exporting;
class Filing;
class ObjectList;
class PlanView;
class Saving;
class SceneView;

/// The window's menus and toolbars: every command, its key, and when it can be used.
class Actions : public QObject {
    Q_OBJECT

public:
    struct Targets {
        MainWindow& window;
        EditorContext& context;
        Filing& filing;
        Saving& saving;
        Exporting& exporting;
        ObjectList& objects;
        PlanView& plan;
        SceneView& view;
    };

    explicit Actions(const Targets& targets);

    /// Holds the commands on objects, and goes under their list.
    [[nodiscard]] QToolBar* object_bar() const { return object_bar_; }
    /// Holds the commands of the View menu, and goes over the views.
    [[nodiscard]] QToolBar* view_bar() const { return view_bar_; }
    [[nodiscard]] QToolBar* tool_bar() const { return bar_; }

private:
    /// Adds a command to `menu`. `name` is its object name, and with `with_icon` its icon's name
    /// too.
    QAction* add(QMenu* menu, const char* name, const QString& text, const QKeySequence& key,
                 const std::function<void()>& run, bool with_icon = true);

    /// Runs `update` now, and whenever the editor's state changes.
    void keep_updated(std::function<void()> update);

    /// Makes `action` checkable, and keeps it checked while `is_on` holds.
    void keep_checked(QAction* action, std::function<bool()> is_on);

    static void add_to_tip(QAction* action, const QString& line);

    /// Returns an action for a toolbar, which opens `menu`.
    QAction* opener_of(QMenu* menu, const char* icon, const QString& text);

    void add_file_menu();
    QAction* add_export_menu(QMenu* menu);
    QAction* add_share(QMenu* menu);
    void add_edit_menu();
    void add_add_menu();
    void add_tools_menu();
    void add_object_commands(QMenu* menu);
    /// With `makes_way`, the buttons that cannot be used go, and so does a group that has no
    /// others.
    QBoxLayout* add_button_group(const QString& title, const QList<QAction*>& actions,
                                 bool makes_way = false);
    void add_paint_choice(QBoxLayout& row);
    QAction* add_theme_menu();
    void add_help_menu();
    void add_panes(QMenu* menu);
    void add_snapping(QMenu* menu);
    void add_shooting(QMenu* menu);
    void add_view_menu();
    void add_maze_tests(QMenu* menu);
    void add_view_options(QMenu* menu);
    void add_appearances(QMenu* menu);
    void add_hint();
    void duplicate();
    void remove();
    /// Marks all that is selected, or if all of it is marked already, none of it.
    void toggle_mark(const QString& label, ObjectIds Project::* marked);
    void escape();

    Targets targets_;
    EditorContext& context_;
    QToolBar* bar_;
    QToolBar* object_bar_ = new QToolBar;
    QToolBar* view_bar_ = new QToolBar;
    std::vector<std::function<void()>> updates_;
};

}  // namespace wend
