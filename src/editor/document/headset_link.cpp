#include "document/headset_link.h"

#include <QFileInfo>

#include "wend/project/maze_edits.h"

namespace wend {

HeadsetLink::HeadsetLink(Document& document, const Builder& builder,
                         std::function<std::vector<Part>()> company)
    : document_(document), builder_(builder), company_(std::move(company)) {
    connect(&job_, &BackgroundJob::failed, this, &HeadsetLink::failed);
    connect(&job_, &BackgroundJob::ended, this, [this] {
        timer_.stop();
        last_frame_.reset();
        emit frame_shown();
        emit changed();
    });
    connect(&timer_, &QTimer::timeout, this, &HeadsetLink::poll);
    connect(&document, &Document::replaced, this, [this] {
        trail_.clear();
        leave();
    });
}

void HeadsetLink::enter(const Body& arrival, std::optional<Quality> quality,
                        const QString& record) {
    VisitOptions options{.arrival = arrival,
                         .quality = quality,
                         .wants_solution = [this] { return shows_solution_.load(); },
                         .company = company_,
                         .on_frame =
                             [this](const FrameInfo& last_frame) {
                                 const std::scoped_lock lock(mutex_);
                                 newest_ = last_frame;
                             }};
    if (record.isEmpty()) {
        options.editing = edit_callbacks();
    } else {
        options.record = QFileInfo(record).filesystemFilePath();
    }
    newest_.reset();
    trail_.clear();
    job_.start([this, options](const std::stop_token& stop) {
        visit_in_headset(options, [this] { return builder_.staged(); }, stop);
        return nullptr;
    });
    // The window's 3D view shares the GPU, so it follows at a fraction of the headset's rate.
    timer_.start(80);
    emit changed();
}

EditCallbacks HeadsetLink::edit_callbacks() {
    const auto paint = [this](ObjectId id, const Stroke& stroke) {
        if (const Maze* const maze = document_.project().find(id);
            maze && !document_.project().locked.contains(id)) {
            document_.edit(stroke.paint == Paint::wall ? tr("Draw wall") : tr("Draw corridor"),
                           painted(*maze, stroke));
        }
    };
    return {
        .paint =
            [this, paint](ObjectId id, const Stroke& stroke) {
                QMetaObject::invokeMethod(this, [=] { paint(id, stroke); });
            },
        .undo = [this] { QMetaObject::invokeMethod(this, [this] { document_.history().undo(); }); },
        .edit_prop =
            [this](const PropEdit& edit) {
                QMetaObject::invokeMethod(this, [this, edit] {
                    if (edit.taken && document_.project().locked.contains(edit.taken->prop)) {
                        return;
                    }
                    document_.edit(edit.put ? tr("Place a prop") : tr("Delete"),
                                   with_prop_edit(document_.committed(), edit));
                });
            }};
}

void HeadsetLink::poll() {
    std::optional<FrameInfo> newest;
    {
        const std::scoped_lock lock(mutex_);
        std::swap(newest, newest_);
    }
    if (!newest) {
        return;
    }
    constexpr float trail_step = 0.3F;
    if (trail_.empty() || glm::distance(trail_.back(), newest->body.position) > trail_step) {
        trail_.push_back(newest->body.position);
    }
    const std::optional<FrameInfo> before = std::exchange(last_frame_, newest);
    if (!before) {
        emit changed();
    }
    if (!before || before->view.eye != newest->view.eye ||
        before->view.orientation != newest->view.orientation) {
        emit frame_shown();
    }
}

}  // namespace wend
