#include "progress.h"

#include <cstdio>

#include <fmt/core.h>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace wend {
namespace {

void show_bar(std::string_view stage, float share) {
    if (is_terminal(stderr)) {
        constexpr int width = 24;
        fmt::print(stderr, "\r\033[K[{:{}}] {}",
                   std::string(static_cast<std::size_t>(width * share), '#'), width, stage);
    }
}

}  // namespace

void Progress::begin(const std::string& stage) {
    finish();
    show_bar(stage, static_cast<float>(timings_.size()) / static_cast<float>(stages_));
    timings_.emplace_back(stage, 0.0);
    running_ = true;
    began_ = std::chrono::steady_clock::now();
}

Task Progress::task() {
    return {{}, show_bar};
}

void Progress::finish() noexcept {
    if (!std::exchange(running_, false)) {
        return;
    }
    timings_.back().second =
        std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - began_)
            .count();
    if (is_terminal(stderr)) {
        std::fputs("\r\033[K", stderr);
    }
}

bool is_terminal(std::FILE* stream) {
#ifdef _WIN32
    return _isatty(_fileno(stream)) != 0;
#else
    return isatty(fileno(stream)) != 0;
#endif
}

}  // namespace wend
