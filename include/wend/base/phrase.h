#pragma once

#include <string>
#include <string_view>

#include <fmt/core.h>

// These functions translate text for the user. resources/translations/collect.sh finds the literals
// that are given to them.

namespace wend {

/// Until this is called, all text is in English. The command line never calls it.
void translate_with(std::string (*translator)(std::string_view english));

[[nodiscard]] std::string translated(std::string_view english);

/// Marks words in a table, which are `translated` where they are used.
[[nodiscard]] constexpr const char* to_translate(const char* english) {
    return english;
}

/// Translates and then formats. It falls back to English if the translation's fields do not match
/// the original's.
[[nodiscard]] std::string filled_in(fmt::string_view english, fmt::format_args values);

/// Works like `fmt::format`, but in the user's language.
template <typename... Values>
[[nodiscard]] std::string phrase(fmt::format_string<const Values&...> english,
                                 const Values&... values) {
    return filled_in(english, fmt::make_format_args(values...));
}

}  // namespace wend
