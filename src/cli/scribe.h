#pragma once

#include <QString>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>

#include "wend/xr/visit.h"

namespace wend {

/// With no editor open, makes the edits that the headset asks for: builds each on a thread of its
/// own, and saves it.
class Scribe {
public:
    Scribe(Project project, Staged staged, QString path);

    [[nodiscard]] Author author();

    /// The last that was built. Throws what building or saving did.
    [[nodiscard]] Staged staged() const;

    /// Waits until all that was asked for is saved, and returns how many edits stand.
    [[nodiscard]] std::size_t finish();

private:
    void work(const std::stop_token& stop);

    QString path_;
    mutable std::mutex mutex_;
    std::condition_variable_any changed_;
    std::vector<Project> history_;
    bool is_stale_ = false;
    Staged staged_;
    std::exception_ptr failure_;
    std::jthread thread_;
};

}  // namespace wend
