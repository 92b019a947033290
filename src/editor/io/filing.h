#pragma once

#include <QMimeData>
#include <QWidget>

#include "document/editor_context.h"
#include "io/saving.h"

namespace wend {

/// Opens and traces files, and asks the questions that go with them. What fails is
/// reported through `EditorContext::failed`.
class Filing : public QObject {
    Q_OBJECT

public:
    Filing(EditorContext& context, Saving& saving, QWidget& window)
        : context_(context), saving_(saving), window_(window) {}

    /// Returns false if the artist would rather keep the open project.
    bool start_anew();
    void start_with_a_maze();

    /// The project that it opens has no file, so saving asks for one.
    void open_example(const QString& name);

    /// A project takes the place of the open one, a picture is traced into it, and a heightmap
    /// becomes its ground.
    void open(const QString& path);

    /// Asks where to record the walk, and begins a visit that is for walking only.
    void record_a_test();

    /// Reads recorded walks, and adds them to those that are drawn over the plan.
    void show_walks(const QStringList& paths);

    /// These take what was dropped or pasted, which may be files or a picture.
    [[nodiscard]] static bool can_take(const QMimeData& data);
    void take(const QMimeData& data);

private:
    /// Adds the maze that `make` traces. If the starter mazes or an example are shown untouched, it
    /// gets a project of its own in their place.
    void take_sketch(std::function<Maze()> make, EditNotes notes = {});

    EditorContext& context_;
    Saving& saving_;
    QWidget& window_;
};

/// A backup counts as a project file too.
[[nodiscard]] bool is_project_file(const QString& path);

/// Returns the file that Save writes once `path` is opened. It is empty for a backup or a picture.
[[nodiscard]] FileStamp stamp_of(const QString& path);

/// Gives a project the theme that the editor starts in.
[[nodiscard]] Project in_first_theme(Project project);

/// Returns a project with the maze alone in a valley.
[[nodiscard]] Project project_of_its_own(Maze maze);

/// Traces a picture, and names the maze after its file. `notes` gets what `read_picture` has to
/// say.
[[nodiscard]] Maze maze_traced_from(const QString& path, std::vector<std::string>& notes);

}  // namespace wend
