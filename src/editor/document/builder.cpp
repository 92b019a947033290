#include "document/builder.h"

#include <QDeadlineTimer>
#include <utility>

namespace wend {

Builder::Builder(Document& document) : document_(document) {
    connect(&document, &Document::changed, this, [this] {
        // A short build is left to finish, or nothing would show until a drag ended.
        constexpr qint64 patience = 400;
        if (job_.is_running() && (is_settling_ || job_.milliseconds_running() > patience)) {
            job_.cancel();
        }
        stale_ = true;
        catch_up();
    });
    connect(&document, &Document::replaced, this, [this] {
        job_.cancel();
        built_step_.reset();
    });
    connect(&job_, &BackgroundJob::failed, this, &Builder::failed);
    connect(&job_, &BackgroundJob::ended, this, &Builder::catch_up);
}

Staged Builder::staged() const {
    const std::scoped_lock lock(mutex_);
    return staged_;
}

void Builder::abandon() {
    job_.cancel();
    // The steps of one gesture merge, so the step that was built may be this one.
    QUndoStack& history = document_.history();
    history.setIndex(history.index() == built_step_ ? *built_step_ - 1 : built_step_.value_or(0));
    stale_ = true;
    catch_up();
}

void Builder::catch_up() {
    if (!job_.is_running() && (stale_ || must_settle_)) {
        is_settling_ = !std::exchange(stale_, false);
        must_settle_ = false;
        const Bounce bounce = is_settling_ ? Bounce::current : Bounce::may_lag;
        job_.start([this, bounce, project = document_.project()](const std::stop_token& stop) {
            const auto tell = [this, clock = QDeadlineTimer(0)](std::string_view name,
                                                                float share) mutable {
                if (constexpr int milliseconds = 50; clock.hasExpired()) {
                    clock.setRemainingTime(milliseconds);
                    QMetaObject::invokeMethod(this, [this, name, share] {
                        emit progressed(QString::fromStdString(translated(name)), share);
                    });
                }
            };
            return [this, project,
                    fresh = stage(visible_part_of(project), staged(), {stop, tell}, bounce)] {
                {
                    const std::scoped_lock lock(mutex_);
                    staged_ = fresh;
                }
                must_settle_ = has_lagging_bounce(*fresh.scene);
                if (project == document_.project()) {
                    built_step_ = document_.history().index();
                }
                document_.adopt(project, fresh.world);
                last_milliseconds_ = static_cast<double>(job_.milliseconds_running());
                emit built();
            };
        });
    }
    emit busy_changed();
}

}  // namespace wend
