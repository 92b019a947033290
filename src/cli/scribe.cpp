#include "scribe.h"

#include "wend/files/project_file.h"
#include "wend/project/maze_edits.h"

namespace wend {

Scribe::Scribe(Project project, Staged staged, QString path)
    : path_(std::move(path)),
      history_{std::move(project)},
      staged_(std::move(staged)),
      thread_(std::bind_front(&Scribe::work, this)) {}

Author Scribe::author() {
    const auto change = [this](const auto& edit) {
        const std::scoped_lock lock(mutex_);
        const std::size_t before = history_.size();
        edit();
        is_stale_ = is_stale_ || history_.size() != before;
        changed_.notify_one();
    };
    return {.paint =
                [this, change](ObjectId maze, const Stroke& stroke) {
                    change([&] {
                        history_.push_back(with_replaced(
                            history_.back(), painted(*history_.back().find(maze), stroke)));
                    });
                },
            .undo =
                [this, change] {
                    change([&] { history_.resize(std::max<std::size_t>(history_.size() - 1, 1)); });
                }};
}

Staged Scribe::staged() const {
    const std::scoped_lock lock(mutex_);
    if (failure_) {
        std::rethrow_exception(failure_);
    }
    return staged_;
}

std::size_t Scribe::finish() {
    thread_ = {};
    std::ignore = staged();
    return history_.size() - 1;
}

void Scribe::work(const std::stop_token& stop) {
    // Asked to stop, it still saves what is waiting.
    std::unique_lock lock(mutex_);
    while (!failure_ && changed_.wait(lock, stop, [&] { return is_stale_; })) {
        is_stale_ = false;
        const Project project = history_.back();
        Staged built = staged_;
        std::exception_ptr failure;
        lock.unlock();
        try {
            save_project(project, path_);
            built = stage(project, built);
        } catch (...) {
            failure = std::current_exception();
        }
        lock.lock();
        staged_ = std::move(built);
        failure_ = failure;
    }
}

}  // namespace wend
