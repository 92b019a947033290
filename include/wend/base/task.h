#pragma once

#include <functional>
#include <string_view>
#include <utility>

#include "wend/base/cancel.h"

namespace wend {

/// Long work reports its progress to a task, and learns from it whether it has been cancelled.
class Task {
public:
    /// Receives the name of a stage and how much of it is done, from 0 to 1. The name stays valid
    /// after the call.
    using Listener = std::function<void(std::string_view stage, float share)>;

    Task() = default;
    Task(std::stop_token stop, Listener listener = {})
        : stop_(std::move(stop)), listener_(std::move(listener)) {}

    [[nodiscard]] const std::stop_token& stop() const { return stop_; }

    /// Throws Cancelled if the work is no longer wanted.
    void report(std::string_view stage, float share = 0.0F) const {
        throw_if_cancelled(stop_);
        if (listener_) {
            listener_(stage, share);
        }
    }

private:
    std::stop_token stop_;
    Listener listener_;
};

}  // namespace wend
