#include "autosaver.h"

#include "wend/files/locked_project.h"
#include "wend/project/maze_edits.h"
#include "wend/world/attachment.h"

namespace wend {

Autosaver::Autosaver(Project project, Staged staged, QString path)
    : path_(std::move(path)),
      last_saved_(std::move(project)),
      staged_(std::move(staged)),
      thread_(std::bind_front(&Autosaver::work, this)) {}

EditCallbacks Autosaver::edit_callbacks() {
    return {.paint = [this](ObjectId maze, const Stroke& stroke) { ask(Painting{maze, stroke}); },
            .undo = [this] { ask(Undoing{}); },
            .edit_prop = [this](const PropEdit& edit) { ask(edit); }};
}

void Autosaver::ask(Request request) {
    const std::scoped_lock lock(mutex_);
    requests_.push_back(std::move(request));
    asked_.notify_one();
}

Staged Autosaver::staged() const {
    const std::scoped_lock lock(mutex_);
    if (failure_) {
        std::rethrow_exception(failure_);
    }
    return staged_;
}

Autosaver::Summary Autosaver::finish() {
    thread_ = {};
    std::ignore = staged();
    summary_.edits = undo_stack_.size();
    return summary_;
}

void Autosaver::work(const std::stop_token& stop) {
    // When it is asked to stop, it still saves the requests that are waiting.
    std::unique_lock lock(mutex_);
    while (!failure_ && asked_.wait(lock, stop, [&] { return !requests_.empty(); })) {
        const std::deque<Request> requests = std::exchange(requests_, {});
        Staged built = staged_;
        std::exception_ptr failure;
        lock.unlock();
        try {
            for (const Request& request : requests) {
                save(request);
            }
            built = stage(last_saved_, built);
        } catch (...) {
            failure = std::current_exception();
        }
        lock.lock();
        staged_ = std::move(built);
        failure_ = failure;
    }
}

void Autosaver::save(const Request& request) {
    const LockedProject file(path_);
    const Project found = file.read();
    std::erase_if(undo_stack_, [&](const auto& step) {
        return std::holds_alternative<Maze>(step) && is_outdated(found, std::get<Maze>(step).id);
    });
    last_saved_ = std::visit([&](const auto& asked) { return with_done(found, asked); }, request);
    if (last_saved_ == found) {
        return;
    }
    if (summary_.kept) {
        file.save(last_saved_);
    } else {
        summary_.kept = file.replace(last_saved_);
    }
}

/// A maze whose walls another program has changed is no longer the one that the wearer saw.
bool Autosaver::is_outdated(const Project& project, ObjectId maze) const {
    const Maze* const seen = last_saved_.find(maze);
    const Maze* const now = project.find(maze);
    return seen == nullptr || now == nullptr || !same_walls(*seen, *now);
}

Project Autosaver::with_done(Project project, const Painting& painting) {
    if (is_outdated(project, painting.maze)) {
        summary_.warnings.push_back(
            phrase("An edit was left out, because another program had just changed that maze."));
        return project;
    }
    const Maze before = *project.find(painting.maze);
    undo_stack_.emplace_back(before);
    return with_replaced(std::move(project), painted(before, painting.stroke));
}

Project Autosaver::with_done(Project project, const PropEdit& edit) {
    const Prop* const taken = edit.taken ? project.find<Prop>(edit.taken->prop) : nullptr;
    PropUndo undo{taken ? std::optional(*taken) : std::nullopt};
    const ObjectId newest = project.newest();
    project = with_anchors_chosen(with_prop_edit(std::move(project), edit));
    undo.added = project.newest() > newest ? std::optional(project.newest()) : std::nullopt;
    undo_stack_.emplace_back(std::move(undo));
    return project;
}

Project Autosaver::with_done(Project project, Undoing /*undoing*/) {
    if (undo_stack_.empty()) {
        return project;
    }
    const auto step = std::move(undo_stack_.back());
    undo_stack_.pop_back();
    if (const auto* const before = std::get_if<Maze>(&step)) {
        Maze maze = *project.find(before->id);
        maze.design = before->design;
        maze.start = before->start;
        maze.goal = before->goal;
        return with_replaced(std::move(project), std::move(maze));
    }

    const auto& [before, added] = std::get<PropUndo>(step);
    std::vector<Prop>& props = project.all<Prop>();
    std::erase_if(props, [&, id = added](const Prop& prop) { return prop.id == id; });
    if (before && !project.has(before->id)) {
        props.insert(std::ranges::lower_bound(props, before->id, {}, &Prop::id), *before);
    } else if (before) {
        std::ranges::replace(props, before->id, *before, &Prop::id);
    }
    return project;
}

}  // namespace wend
