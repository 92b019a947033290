#pragma once

#include "wend/world/world.h"

namespace wend {

enum class Doors : std::uint8_t { at_starts, all };

/// Adds the shortest set of roads like `pattern` that, with those already there, links the mazes'
/// entrances. `world` is the project's. A door that a road passes too closely for one like
/// `pattern` to turn in gets a footpath. A door that no road reaches gets one that is not built,
/// which is then a problem.
[[nodiscard]] Project with_entrances_connected(Project project, const World& world,
                                               const Road::Shape& pattern,
                                               Doors which = Doors::at_starts,
                                               const Task& task = {});

/// Returns the first road that is attached to an entrance and cannot be built, or null.
[[nodiscard]] const BuiltRoad* unbuilt_road_to_a_door(const World& world);

}  // namespace wend
