#pragma once

#include "wend/world/world.h"

namespace wend {

/// Adds the shortest set of roads like `pattern` that, with those already there, links the
/// entrance at each maze's start to all the others. `world` is the project's. A door that a road
/// passes too closely for one like `pattern` to turn in gets a footpath.
[[nodiscard]] Project with_entrances_connected(Project project, const World& world,
                                               const Road::Shape& pattern, const Task& task = {});

}  // namespace wend
