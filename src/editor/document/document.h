#pragma once

#include <QObject>
#include <QUndoStack>

#include "wend/files/file_stamp.h"
#include "wend/project/groups.h"
#include "wend/world/world.h"

namespace wend {

/// Edits that share a gesture, such as the steps of a slider, undo as one. 0 shares with none.
using Gesture = int;

[[nodiscard]] Gesture new_gesture();

struct Selection {
    ObjectId active = landscape_id;  ///< The one that the tools work on.
    ObjectIds all;                   ///< It never holds the landscape.

    Selection(ObjectId only = landscape_id) : active(only) {
        if (only != landscape_id) {
            all = {only};
        }
    }
    bool operator==(const Selection&) const = default;
};

/// The open project, its history and the selection.
class Document : public QObject {
    Q_OBJECT

public:
    Document();
    ~Document() override;

    [[nodiscard]] const Project& project() const { return shown_; }

    /// Returns the project without the preview of any drag that is in progress.
    [[nodiscard]] const Project& committed() const { return committed_; }

    [[nodiscard]] ObjectId selection() const { return selection_.active; }
    [[nodiscard]] const ObjectIds& all_selected() const { return selection_.all; }

    /// Null while anything else is selected.
    [[nodiscard]] const Maze* selected_maze() const { return shown_.find(selection()); }

    [[nodiscard]] QUndoStack& history() { return history_; }
    [[nodiscard]] bool is_modified() const { return !history_.isClean(); }
    [[nodiscard]] const FileStamp& stamp() const { return stamp_; }
    [[nodiscard]] const QString& path() const { return stamp_.path; }

    void select(ObjectId id);
    /// The active one stays so if it is among them.
    void select_all_of(ObjectIds ids);

    /// Adds one step to the history, unless it changes nothing.
    void edit(const QString& label, Project project, Gesture gesture = 0);

    /// Replaces the object that has the same id, as one step.
    template <typename Object>
    void edit(const QString& label, Object object, Gesture gesture = 0) {
        edit(label, with_replaced(committed_, std::move(object)), gesture);
    }

    /// Shows a drag in progress. It ends in an `edit` or in `end_preview`.
    void preview(Project project) { show(std::move(project), selection_); }
    void preview(Maze maze) { preview(with_replaced(committed_, std::move(maze))); }
    void end_preview();

    /// Takes up what building `project` found: where its attached points now are, and its roads'
    /// courses. That is no edit. It does nothing if the document has moved on, or while any object
    /// is hidden.
    void adopt(const Project& project, std::shared_ptr<const World> world);

    /// Returns whether the committed project is `project`, apart from what `adopt` has changed.
    [[nodiscard]] bool is_still(const Project& project) const {
        return project == committed_ || project == unadopted_;
    }

    /// Returns the objects that are not hidden, with attached points following a maze that has
    /// moved since the last build.
    [[nodiscard]] Project followed() const;

    /// Starts again with no history.
    void replace(Project project, const FileStamp& stamp);

    /// It stays modified if it has been edited since it was `saved`.
    void mark_saved(const Project& saved, const FileStamp& stamp);

signals:
    void changed();
    void adopted();
    void selection_changed();
    void replaced();
    void file_state_changed();

private:
    class Step;

    void show(Project project, Selection selection);

    Project committed_;
    Project shown_;
    std::optional<Project> unadopted_;    ///< `committed_` as it was before `adopt` changed it.
    std::shared_ptr<const World> world_;  ///< The last that was built. It may be null.
    Selection selection_;
    FileStamp stamp_;
    QUndoStack history_;
};

}  // namespace wend
