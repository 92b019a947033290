#pragma once

#include <QMainWindow>
#include <QToolBar>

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
        QMainWindow& window;
        EditorContext& context;
        Filing& filing;
        Saving& saving;
        Exporting& exporting;
        ObjectList& objects;
        PlanView& plan;
        SceneView& view;
    };

    explicit Actions(const Targets& targets);

    /// Add, duplicate, rename and delete, to go under the list of objects.
    [[nodiscard]] QToolBar* object_bar() const { return object_bar_; }

private:
    /// `name` is the object's, and its icon's if `with_icon`.
    QAction* add(QMenu* menu, const char* name, const QString& text, const QKeySequence& key,
                 const std::function<void()>& run, bool with_icon = true);

    /// Runs `update` now, and whenever the editor's state changes.
    void keep(std::function<void()> update);

    void add_file_menu();
    void add_export_menu(QMenu* menu);
    void add_edit_menu();
    void add_maze_menu();
    void add_tools_menu();
    void add_theme_menu();
    void add_view_menu();
    void add_maze_tests(QMenu* menu);
    void add_view_options(QMenu* menu);
    void add_appearances(QMenu* menu);
    void add_hint();
    void duplicate();
    void remove();
    void escape();

    Targets targets_;
    EditorContext& context_;
    QToolBar* bar_;
    QToolBar* object_bar_ = new QToolBar;
    std::vector<std::function<void()>> updates_;
};

}  // namespace wend
