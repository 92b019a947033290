#include "document/document.h"

#include <utility>

#include "wend/world/attachment.h"

namespace wend {

namespace {

ObjectId newest_but_rules_in(Project project) {
    std::erase_if(project.all<Prop>(), [](const Prop& prop) { return prop.rule.has_value(); });
    return project.newest();
}

}  // namespace

/// Undo and redo swap whole projects, which share all that the step left alone.
class Document::Step : public QUndoCommand {
public:
    Step(Document& document, const QString& label, Project after, Gesture gesture)
        : QUndoCommand(label),
          document_(document),
          before_(document.committed_),
          after_(std::move(after)),
          selection_(document.selection_),
          gesture_(gesture) {}

    void undo() override { go_to(before_, selection_); }
    void redo() override {
        // What an edit adds is selected, but for the rules that come with a theme.
        const bool adds_one =
            after_.newest() > before_.newest() &&
            (after_.theme == before_.theme || after_.find(after_.newest()) != nullptr);
        go_to(after_, adds_one ? Selection(after_.newest()) : selection_);
    }

    [[nodiscard]] int id() const override { return gesture_ == 0 ? -1 : gesture_; }
    bool mergeWith(const QUndoCommand* later) override {
        after_ = static_cast<const Step*>(later)->after_;
        setObsolete(after_ == before_);
        return true;
    }

    /// Keeps the built project, so that Redo does not route its roads again.
    void adopt(const Project& built) const { after_ = built; }

private:
    void go_to(const Project& project, const Selection& selection) {
        document_.committed_ = project;
        document_.unadopted_.reset();
        document_.show(project, selection);
    }

    Document& document_;
    Project before_;
    mutable Project after_;  ///< The history gives its steps only as constants.
    Selection selection_;
    Gesture gesture_;
};

Document::Document() {
    connect(&history_, &QUndoStack::cleanChanged, this, &Document::file_state_changed);
}

Document::~Document() {
    history_.disconnect(this);  // It signals as it empties, when our listeners are already gone.
}

Gesture new_gesture() {
    static Gesture last = 0;
    return ++last;
}

void Document::show(Project project, Selection selection) {
    shown_ = std::move(project);
    std::erase_if(selection.all, [&](ObjectId id) { return !shown_.has(id); });
    if (!shown_.has(selection.active)) {
        selection = selection.all.empty() ? newest_but_rules_in(shown_) : *selection.all.begin();
    }
    const bool reselected = std::exchange(selection_, selection) != selection;
    emit changed();
    if (reselected) {
        emit selection_changed();
    }
}

void Document::select(ObjectId id) {
    if (std::exchange(selection_, id) != Selection(id)) {
        emit selection_changed();
    }
}

void Document::select_all_of(ObjectIds ids) {
    ids.erase(landscape_id);
    Selection fresh;
    if (!ids.empty()) {
        fresh.active = ids.contains(selection()) ? selection() : *ids.begin();
        fresh.all = std::move(ids);
    }
    if (std::exchange(selection_, fresh) != fresh) {
        emit selection_changed();
    }
}

void Document::edit(const QString& label, Project project, Gesture gesture) {
    if (is_still(project)) {
        end_preview();
        return;
    }
    const auto built = world_ ? std::span(world_->sites) : std::span<const Site>();
    history_.push(new Step(*this, label, with_anchors_chosen(std::move(project), built), gesture));
}

void Document::adopt(const Project& project, std::shared_ptr<const World> world) {
    world_ = std::move(world);
    if (project != committed_ || shown_ != committed_ || !project.hidden.empty() ||
        world_->project == committed_) {
        return;
    }
    unadopted_ = std::exchange(committed_, world_->project);
    shown_ = committed_;
    if (history_.index() > 0) {
        static_cast<const Step*>(history_.command(history_.index() - 1))->adopt(committed_);
    }
    emit adopted();
}

Project Document::followed() const {
    return visible_part_of(world_ ? with_anchors_followed(shown_, world_->sites) : shown_);
}

void Document::end_preview() {
    if (shown_ != committed_) {
        show(committed_, selection_);
    }
}

void Document::replace(Project project, const FileStamp& stamp) {
    committed_ = with_anchors_chosen(std::move(project));
    unadopted_.reset();
    world_.reset();
    history_.clear();
    mark_saved(committed_, stamp);
    emit replaced();
    show(committed_,
         committed_.all<Maze>().empty() ? landscape_id : committed_.all<Maze>().front().id);
}

void Document::mark_saved(const Project& saved, const FileStamp& stamp) {
    stamp_ = stamp;
    if (is_still(saved)) {
        history_.setClean();
    } else {
        history_.resetClean();
    }
    emit file_state_changed();
}

}  // namespace wend
