#include "wend/base/phrase.h"

#include <atomic>

#include <fmt/format.h>

namespace wend {
namespace {

std::atomic<std::string (*)(std::string_view)>& the_translator() {
    static std::atomic<std::string (*)(std::string_view)> translator;
    return translator;
}

}  // namespace

void translate_with(std::string (*translator)(std::string_view english)) {
    the_translator() = translator;
}

std::string translated(std::string_view english) {
    const auto translator = the_translator().load();
    return translator && !english.empty() ? translator(english) : std::string(english);
}

std::string filled_in(fmt::string_view english, fmt::format_args values) {
    try {
        return fmt::vformat(translated({english.data(), english.size()}), values);
    } catch (const fmt::format_error&) {
        return fmt::vformat(english, values);
    }
}

}  // namespace wend
