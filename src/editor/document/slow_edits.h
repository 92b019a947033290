#pragma once

#include <deque>

#include "document/background_job.h"
#include "document/document.h"

namespace wend {

/// A change leaves sentences for the user here, which say how it read a file.
using EditNotes = std::shared_ptr<std::vector<std::string>>;

[[nodiscard]] inline EditNotes new_edit_notes() {
    return std::make_shared<std::vector<std::string>>();
}

/// An edit that takes too long for the UI thread, such as generating or tracing.
struct SlowEdit {
    QString label;
    std::function<Project(Project, const std::stop_token&)> change;
    Gesture gesture = 0;  ///< A later edit of the same gesture takes the place of one that waits.

    /// These are called on the UI thread. Without `on_failure`, a failure goes to
    /// `SlowEdits::failed`.
    std::function<void()> on_done;
    std::function<void(const Failure&)> on_failure;

    EditNotes notes;  ///< It may be null. They are shown when the edit is done.
};

/// Returns a `SlowEdit::change` to one maze, which does nothing if the maze has gone.
[[nodiscard]] decltype(SlowEdit::change) changing(
    ObjectId id, std::function<Maze(Maze, const std::stop_token&)> change);

/// Applies slow edits in order. One that is overtaken by another edit is made again on top of it,
/// so neither is lost.
class SlowEdits : public QObject {
    Q_OBJECT

public:
    explicit SlowEdits(Document& document);

    void submit(SlowEdit edit);
    void cancel_all();
    [[nodiscard]] bool is_busy() const { return !waiting_.empty() || job_.is_running(); }

signals:
    void failed(const wend::Failure& failure);
    void noted(const std::vector<std::string>& notes);
    void busy_changed();

private:
    void start_next();

    Document& document_;
    std::deque<SlowEdit> waiting_;
    SlowEdit running_;
    BackgroundJob job_;
};

}  // namespace wend
