#pragma once

#include <string>
#include <string_view>

#include <fmt/core.h>

// Words for the user. resources/translations/collect.sh finds the literals that are given to these.

namespace wend {

/// Until this is called, all is in English, as it stays on the command line.
void translate_with(std::string (*translator)(std::string_view english));

[[nodiscard]] std::string translated(std::string_view english);

/// Marks words in a table, which are `translated` where they are used.
[[nodiscard]] constexpr const char* to_translate(const char* english) {
    return english;
}

/// In English if the translation has other fields than the original.
[[nodiscard]] std::string filled_in(fmt::string_view english, fmt::format_args values);

/// As `fmt::format`, in the user's language.
template <typename... Values>
[[nodiscard]] std::string phrase(fmt::format_string<const Values&...> english,
                                 const Values&... values) {
    return filled_in(english, fmt::make_format_args(values...));
}

}  // namespace wend
