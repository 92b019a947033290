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

    /// Ends the stage before.
    void begin(const std::string& stage);

    /// For work within the present stage, whose own stages the bar then shows.
    [[nodiscard]] static Task task();

    /// Ends the last stage, and takes the bar away.
    void finish() noexcept;

    /// Each stage's milliseconds.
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
