#pragma once

#include "wend/world/world.h"

namespace wend {

/// Adds the shortest set of roads like `pattern` that, with those already there, links the
/// entrance at each maze's start to all the others. `world` is the project's.
[[nodiscard]] Project with_entrances_connected(Project project, const World& world,
                                               const Road::Shape& pattern);

}  // namespace wend
