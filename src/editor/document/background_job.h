#pragma once

#include <QElapsedTimer>
#include <QObject>
#include <functional>
#include <thread>

#include "wend/base/failure.h"

namespace wend {

/// Runs one piece of work at a time off the UI thread, and brings its outcome back.
class BackgroundJob : public QObject {
    Q_OBJECT

public:
    /// What to do with the result, on the UI thread.
    using Delivery = std::function<void()>;
    using Work = std::function<Delivery(const std::stop_token&)>;

    [[nodiscard]] bool is_running() const { return thread_.joinable(); }
    [[nodiscard]] qint64 milliseconds_running() const { return clock_.elapsed(); }

    /// It must not be called while work is running.
    void start(Work work);

    /// The work's result or failure is dropped, even if it was about to arrive.
    void cancel() { thread_.request_stop(); }

    /// Returns once it has ended. Meanwhile the window is painted, and input is held back.
    void wait() const;

signals:
    void failed(const wend::Failure& failure);

    /// It is emitted after the delivery or the failure, and also after a cancellation.
    void ended();

private:
    QElapsedTimer clock_;
    std::jthread thread_;
};

}  // namespace wend
