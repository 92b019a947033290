#pragma once

#include <QMimeData>
#include <QWidget>

#include "desk/desk.h"

namespace wend {

/// Opening, saving and tracing files, with the questions that go with them. What fails is
/// reported through the desk.
class Filing : public QObject {
    Q_OBJECT

public:
    Filing(Desk& desk, QWidget& window) : desk_(desk), window_(window) {}

    void start_anew();

    /// With no file, so that saving asks for one.
    void open_example(const QString& name);

    /// A project takes the place of the open one, a picture is traced into it, and a heightmap
    /// becomes its ground.
    void open(const QString& path);

    /// Asks where to record the walk, and begins a visit that is for walking only.
    void record_a_test();

    /// Lays them over the plan, with any that are there.
    void show_walks(const QStringList& paths);

    /// What was dropped or pasted: files, or a picture.
    [[nodiscard]] static bool can_take(const QMimeData& data);
    void take(const QMimeData& data);

    // Each returns whether the work is now safe, or given up by the user.
    bool save();
    bool save_as();
    [[nodiscard]] bool settle_unsaved_work();

signals:
    void saved(const QString& path);

private:
    bool save_to(const QString& path);

    Desk& desk_;
    QWidget& window_;
};

[[nodiscard]] bool is_project_file(const QString& path);

/// A sketch named after its file.
[[nodiscard]] Maze maze_traced_from(const QString& path);

/// `name` with nothing in it that a file system would take amiss, in the folder of `project_path`.
[[nodiscard]] QString file_suggested_by(const std::string& name, const QString& project_path);

}  // namespace wend
