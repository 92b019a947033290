#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>

#include "wend/base/phrase.h"

namespace wend {

/// Something could not be done. The message is for the user: what, why, and what to do.
class Failure : public std::runtime_error {
public:
    enum class Cause : std::uint8_t {
        input,   ///< The user can mend it: a missing file, a value out of range.
        system,  ///< The machine let us down: no Vulkan, no headset, a full disk.
    };

    Failure(Cause cause, const std::string& message) : std::runtime_error(message), cause_(cause) {}

    [[nodiscard]] Cause cause() const { return cause_; }

private:
    Cause cause_;
};

template <typename... Args>
[[nodiscard]] Failure bad_input(fmt::format_string<const Args&...> message, const Args&... args) {
    return {Failure::Cause::input, phrase(message, args...)};
}

template <typename... Args>
[[nodiscard]] Failure system_failure(fmt::format_string<const Args&...> message,
                                     const Args&... args) {
    return {Failure::Cause::system, phrase(message, args...)};
}

}  // namespace wend
