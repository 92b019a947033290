#include "wend/project/kinds/tags.h"

#include "wend/base/failure.h"

namespace wend {
namespace {

std::string without_spaces_round(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
    return std::string(text.substr(0, text.find_last_not_of(" \t\r") + 1));
}

}  // namespace

void add_tag(Tags& tags, std::string_view typed) {
    const std::size_t sign = typed.find('=');
    const std::string key = without_spaces_round(typed.substr(0, sign));
    if (sign == std::string_view::npos || key.empty()) {
        throw bad_input(R"(A tag must be KEY=VALUE, such as loot=gold, not "{}".)", typed);
    }
    tags[key] = without_spaces_round(typed.substr(sign + 1));
}

}  // namespace wend
