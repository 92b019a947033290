#include "document/slow_edits.h"

#include <utility>

namespace wend {

decltype(SlowEdit::change) changing(ObjectId id,
                                    std::function<Maze(Maze, const std::stop_token&)> change) {
    return [id, change = std::move(change)](const Project& project, const std::stop_token& stop) {
        const Maze* const maze = project.find(id);
        return maze ? with_replaced(project, change(*maze, stop)) : project;
    };
}

SlowEdits::SlowEdits(Document& document) : document_(document) {
    connect(&document, &Document::replaced, this, &SlowEdits::cancel_all);
    connect(&job_, &BackgroundJob::ended, this, &SlowEdits::start_next);
    connect(&job_, &BackgroundJob::failed, this, [this](const Failure& failure) {
        if (running_.on_failure) {
            running_.on_failure(failure);
        } else {
            emit failed(failure);
        }
    });
}

void SlowEdits::submit(SlowEdit edit) {
    if (edit.gesture != 0 && !waiting_.empty() && waiting_.back().gesture == edit.gesture) {
        waiting_.pop_back();
    }
    waiting_.push_back(std::move(edit));
    start_next();
}

void SlowEdits::cancel_all() {
    waiting_.clear();
    job_.cancel();
}

void SlowEdits::start_next() {
    if (!job_.is_running() && !waiting_.empty()) {
        running_ = std::move(waiting_.front());
        waiting_.pop_front();
        job_.start([this, edit = running_,
                    before = document_.project()](const std::stop_token& stop) {
            if (edit.notes) {
                edit.notes->clear();
            }
            return [this, edit, before, after = edit.change(before, stop)] {
                if (document_.project() != document_.committed() ? document_.project() != before
                                                                 : !document_.is_still(before)) {
                    waiting_.push_front(edit);
                    return;
                }
                document_.edit(edit.label, after, edit.gesture);
                if (edit.on_done) {
                    edit.on_done();
                }
                if (edit.notes && !edit.notes->empty()) {
                    emit noted(*edit.notes);
                }
            };
        });
    }
    emit busy_changed();
}

}  // namespace wend
