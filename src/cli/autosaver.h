#pragma once

#include <QString>
#include <condition_variable>
#include <deque>
#include <exception>
#include <mutex>
#include <thread>

#include "wend/xr/visit.h"

namespace wend {

/// With no editor open, makes the edits that the headset asks for, on a thread of its own. Each is
/// made to the project as its file then has it, so what other programs change meanwhile stays.
class Autosaver {
public:
    struct Summary {
        std::size_t edits = 0;            ///< The edits that were not undone.
        std::optional<std::string> kept;  ///< Says where the file from before the visit is.
        std::vector<std::string> warnings;
    };

    Autosaver(Project project, Staged staged, QString path);

    [[nodiscard]] EditCallbacks edit_callbacks();

    /// Returns the latest world and scene, or rethrows the failure of a build or a save.
    [[nodiscard]] Staged staged() const;

    /// Waits until all that was asked for is saved.
    [[nodiscard]] Summary finish();

private:
    struct Painting {
        ObjectId maze;
        Stroke stroke;
    };
    struct Undoing {};
    using Request = std::variant<Painting, PropEdit, Undoing>;

    /// What an edit of props changed.
    struct PropUndo {
        std::optional<Prop> before;
        std::optional<ObjectId> added;
    };

    void ask(Request request);
    void work(const std::stop_token& stop);
    void save(const Request& request);
    [[nodiscard]] bool is_outdated(const Project& project, ObjectId maze) const;
    [[nodiscard]] Project with_done(Project project, const Painting& painting);
    [[nodiscard]] Project with_done(Project project, const PropEdit& edit);
    [[nodiscard]] Project with_done(Project project, Undoing undoing);

    QString path_;

    // Only the worker touches these while it runs.
    Project last_saved_;
    std::vector<std::variant<Maze, PropUndo>> undo_stack_;  ///< Each is from before an edit.
    Summary summary_;

    mutable std::mutex mutex_;
    std::condition_variable_any asked_;
    std::deque<Request> requests_;
    Staged staged_;
    std::exception_ptr failure_;
    std::jthread thread_;
};

}  // namespace wend
