#pragma once

#include <QByteArray>

#include <fmt/format.h>

namespace wend {

/// A text file that is being written.
class Text {
public:
    template <typename... Args>
    void line(fmt::format_string<Args...> format, Args&&... args) {
        fmt::format_to(std::back_inserter(buffer_), format, std::forward<Args>(args)...);
        buffer_.push_back('\n');
    }

    [[nodiscard]] QByteArray bytes() const {
        return {buffer_.data(), static_cast<qsizetype>(buffer_.size())};
    }

private:
    fmt::memory_buffer buffer_;
};

}  // namespace wend
