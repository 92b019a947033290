#pragma once

#include "wend/world/world.h"

namespace wend {

/// Moves and turns a maze, and with it the stops of the roads that call at its entrances. `world`
/// tells where those are, and may have been built with the maze elsewhere.
[[nodiscard]] Project with_placed(Project project, ObjectId maze, const Placement& placement,
                                  const World& world);

}  // namespace wend
