#pragma once

#include <map>
#include <string>
#include <string_view>

namespace wend {

/// Keys and values that mean nothing here, and are handed on to a game.
using Tags = std::map<std::string, std::string>;

template <typename Object>
concept Tagged = requires(Object object) { object.tags; };

/// Adds one that is typed as KEY=VALUE, or throws a Failure that says how to type it.
void add_tag(Tags& tags, std::string_view typed);

}  // namespace wend
