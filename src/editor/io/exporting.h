#pragma once

#include <QWidget>

#include "wend/exports/export.h"
#include "wend/exports/solid.h"
#include "wend/exports/texture_map.h"
#include "wend/files/bytes.h"

#include "document/editor_context.h"

namespace wend {

class SettingsForm;

/// Asks how and where to export the selected maze or the whole project, and writes it off the UI
/// thread.
class Exporting : public QObject {
    Q_OBJECT

public:
    struct Job {
        QString path;
        /// `built` is of this project or an earlier state of it, and may be null.
        std::function<Exported(const Project&, const World* built, const Task&)> write;
        std::optional<Export> order;  ///< It is set if the whole project is exported.
        bool is_repeatable = true;
    };

    Exporting(EditorContext& context, QWidget& window);

    // These export the selected maze.
    void texture_map();
    void print();
    void model();
    void solid();
    void drawing();

    void whole(Target target);

    // These ask no questions.
    void write(const Export& order);
    void start(const Job& job);

    /// Makes the last export that succeeded again from the project as it now is, with no questions.
    void repeat();

    /// Stores the last export, so that `repeat` works when the project's file is next opened.
    void remember() const;

    /// Returns where `repeat` writes. It is empty if this project has not been exported.
    [[nodiscard]] const QString& last_path() const { return last_.path; }

    [[nodiscard]] bool is_busy() const { return job_.is_running(); }
    void cancel();

signals:
    void cancelled();
    void busy_changed();
    void progressed(const QString& stage, float share);
    void exported(const QString& what);

private:
    [[nodiscard]] static Job job_of(const Export& order);

    using MakeOfMaze = std::function<std::vector<FileContents>(const Maze&, const QString& path,
                                                               const std::stop_token&)>;
    void write_maze(const QString& title, const QStringList& extensions, MakeOfMaze make);

    [[nodiscard]] bool asks_for_origin() const;
    [[nodiscard]] SettingsForm* new_order_form();

    // Each asks for the order's settings too, and gives nothing if it is cancelled.
    QString choose_file(const QString& title, const QString& suggestion,
                        const QStringList& extensions);
    QString choose_folder(const QString& title, const QString& suggestion);

    EditorContext& context_;
    QWidget& window_;
    BackgroundJob job_;
    Job last_;
    std::optional<Job> under_way_;  ///< Forgotten if another project is opened meanwhile.
    TextureMapSettings texture_;
    PrintSettings print_;
    SolidSettings solid_;
    Export order_;
};

/// Returns the target's title in the Export menu.
[[nodiscard]] QString title_of(Target target);

}  // namespace wend
