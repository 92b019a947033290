#include "autosaver.h"

#include "wend/files/locked_project.h"
#include "wend/project/maze_edits.h"

namespace wend {

Autosaver::Autosaver(Project project, Staged staged, QString path)
    : path_(std::move(path)),
      last_saved_(std::move(project)),
      staged_(std::move(staged)),
      thread_(std::bind_front(&Autosaver::work, this)) {}

EditCallbacks Autosaver::edit_callbacks() {
    return {.paint = [this](ObjectId maze, const Stroke& stroke) { ask({maze, stroke}); },
            .undo = [this] { ask({}); }};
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
    // Asked to stop, it still saves what is waiting.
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
    last_saved_ = with_done(found, request);
    if (last_saved_ == found) {
        return;
    }
    if (summary_.kept) {
        file.save(last_saved_);
    } else {
        summary_.kept = file.replace(last_saved_);
    }
}

Project Autosaver::with_done(Project project, const Request& request) {
    // A maze whose walls another program has changed is no longer the one that the wearer saw.
    const auto is_outdated = [&](ObjectId id) {
        const Maze* const seen = last_saved_.find(id);
        const Maze* const now = project.find(id);
        return seen == nullptr || now == nullptr || !same_walls(*seen, *now);
    };
    std::erase_if(undo_stack_, [&](const Maze& before) { return is_outdated(before.id); });
    if (request.stroke) {
        if (is_outdated(request.maze)) {
            summary_.warnings.push_back(phrase(
                "An edit was left out, because another program had just changed that maze."));
            return project;
        }
        undo_stack_.push_back(*project.find(request.maze));
        return with_replaced(std::move(project), painted(undo_stack_.back(), *request.stroke));
    }
    if (undo_stack_.empty()) {
        return project;
    }
    const Maze before = std::move(undo_stack_.back());
    undo_stack_.pop_back();
    Maze maze = *project.find(before.id);
    maze.design = before.design;
    maze.start = before.start;
    maze.goal = before.goal;
    return with_replaced(std::move(project), std::move(maze));
}

}  // namespace wend
