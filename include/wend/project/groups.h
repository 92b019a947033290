#pragma once

#include "wend/project/project.h"

namespace wend {

// These work on several objects at once.

using ObjectIds = std::set<ObjectId>;

[[nodiscard]] ObjectIds ids_in(const Project& project);

/// Returns the rectangle round their points, which is empty if they have none.
[[nodiscard]] Bounds bounds_of_points(const Project& project, const ObjectIds& ids);

/// Moves them all alike, as far as the map allows. A point that is attached to one of their mazes
/// is left to follow it.
[[nodiscard]] Project with_shifted(Project project, const ObjectIds& ids, glm::vec2 offset);

/// Returns a project that has only these objects, and the rules and props of their mazes, on flat
/// ground.
[[nodiscard]] Project excerpt_of(const Project& project, ObjectIds ids);

/// Adds copies of all the objects of `excerpt`, moved by `offset` or as near to that as the map
/// allows. They stay attached to one another.
[[nodiscard]] Project with_pasted(Project project, Project excerpt, glm::vec2 offset);

/// Leaves out the hidden objects, and whatever is attached to those.
[[nodiscard]] Project visible_part_of(Project project);

}  // namespace wend
