#pragma once

#include <QTimer>
#include <atomic>
#include <mutex>

#include "wend/xr/visit.h"

#include "document/builder.h"

namespace wend {

/// Shows what a builder builds in the headset, on a thread of its own, while the editor stays live.
/// It makes the wearer's edits in the document, and keeps track of where they go.
class HeadsetLink : public QObject {
    Q_OBJECT

public:
    HeadsetLink(Document& document, const Builder& builder,
                std::function<std::vector<Part>()> company);

    /// Needs a built world. With a file to `record` in, it is a test: walking only.
    void enter(const Body& arrival, std::optional<Quality> quality, const QString& record = {});
    void leave() { job_.cancel(); }
    void show_solution(bool shown) { shows_solution_ = shown; }

    /// It is true from `enter` until the visit's thread has ended, whoever ended it.
    [[nodiscard]] bool is_on() const { return job_.is_running(); }
    [[nodiscard]] int frames_shown() const { return last_frame_ ? last_frame_->count : 0; }

    /// Returns a recent frame, or nothing outside a visit.
    [[nodiscard]] const std::optional<FrameInfo>& last_frame() const { return last_frame_; }

    /// Returns where the wearer has walked in this visit, or else in the last one.
    [[nodiscard]] const Polyline& trail() const { return trail_; }

signals:
    /// It is emitted on entering, on the first frame, and on leaving.
    void changed();

    /// It is emitted several times a second while the wearer moves, and on leaving.
    void frame_shown();
    void failed(const wend::Failure& failure);

private:
    [[nodiscard]] EditCallbacks edit_callbacks();
    void poll();

    Document& document_;
    const Builder& builder_;
    std::function<std::vector<Part>()> company_;
    std::optional<FrameInfo> last_frame_;
    Polyline trail_;
    QTimer timer_;
    std::atomic<bool> shows_solution_ = false;

    std::mutex mutex_;
    std::optional<FrameInfo> newest_;  ///< The visit's thread writes it, under `mutex_`.
    BackgroundJob job_;
};

}  // namespace wend
