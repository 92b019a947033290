#pragma once

#include <mutex>

#include "wend/scene/staging.h"

#include "document/background_job.h"
#include "document/document.h"

namespace wend {

/// Keeps a world and a scene in step with a document, building them off the UI thread.
class Builder : public QObject {
    Q_OBJECT

public:
    explicit Builder(Document& document);

    /// Returns the last build that finished. Its pointers are null until the first has. Any thread
    /// may ask.
    [[nodiscard]] Staged staged() const;

    [[nodiscard]] bool is_busy() const { return stale_ || must_settle_ || job_.is_running(); }

    /// Returns how long the last build took.
    [[nodiscard]] double last_milliseconds() const { return last_milliseconds_; }

    /// Gives up the build by undoing the edits that it is for, which Redo brings back.
    void abandon();
    [[nodiscard]] bool can_abandon() const {
        return is_busy() && built_step_ && document_.history().count() > 0;
    }

signals:
    void progressed(const QString& stage, float share);
    void built();
    void failed(const wend::Failure& failure);
    void busy_changed();

private:
    void catch_up();

    Document& document_;
    std::optional<int> built_step_;  ///< The history's index when the last build was current.
    bool stale_ = false;
    bool must_settle_ = false;  ///< The last build left the bounced light behind the sun.
    bool is_settling_ = false;  ///< The running build only brings that up to date.
    double last_milliseconds_ = 0.0;
    mutable std::mutex mutex_;
    Staged staged_;
    BackgroundJob job_;
};

}  // namespace wend
