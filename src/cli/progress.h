#pragma once

#include <chrono>
#include <cstdio>
#include <string>
#include <utility>
#include <vector>

#include "wend/base/task.h"

namespace wend {

/// Times a command's stages, and shows a bar for them if standard error is a terminal.
class Progress {
public:
    explicit Progress(int stages) : stages_(stages) {}
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress() { finish(); }

    /// Begins a stage, and ends the one before it.
    void begin(const std::string& stage);

    /// Returns a task for work within the present stage. The bar shows what the task reports.
    [[nodiscard]] static Task task();

    /// Ends the last stage, and takes the bar away.
    void finish() noexcept;

    /// Returns the name of each stage, and the milliseconds that it took.
    [[nodiscard]] const std::vector<std::pair<std::string, double>>& timings() const {
        return timings_;
    }

private:
    int stages_;
    bool running_ = false;
    std::chrono::steady_clock::time_point began_;
    std::vector<std::pair<std::string, double>> timings_;
};

[[nodiscard]] bool is_terminal(std::FILE* stream);

}  // namespace wend
