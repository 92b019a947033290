#pragma once

#include "wend/world/world.h"

namespace wend {

/// A centre for `maze` on dry, gentle ground below the snow, clear of the other mazes and near
/// them, or near what is `in_view`.
[[nodiscard]] glm::vec2 free_spot(const World& world, const Maze& maze, const Bounds& in_view = {});

// `before` is as for `build_world`.

/// The smallest change that cures `problem`.
[[nodiscard]] Project fixed(Project project, const Problem& problem, const World* before = nullptr);

/// Fixes one problem after another, until none is left that a fix changes.
[[nodiscard]] Project with_all_fixed(Project project, const World* before = nullptr,
                                     const Task& task = {});

}  // namespace wend
