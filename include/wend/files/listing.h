#pragma once

#include <string>

#include "wend/project/project.h"

namespace wend {

/// Lists the landscape, the weather and each object, with their settings as `set` takes them. The
/// result is a line for each, or one JSON object.
[[nodiscard]] std::string listing_of(const Project& project, bool as_json);

}  // namespace wend
