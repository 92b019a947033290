#pragma once

#include "wend/world/world.h"

// How road ends and markers hold on to a maze. An `Anchor` is chosen once, when its point is put
// down, and the point is worked out from it whenever the world is built.

namespace wend {

/// Gives each anchor that is still `nearest` its maze and its place, or takes it away if the point
/// is at none. This must come before any edit of that maze. `built` saves surveying the mazes
/// again.
[[nodiscard]] Project with_anchors_chosen(Project project, std::span<const Site> built = {});

/// Moves each attached point to where its place now is. A maze may have been moved or turned since
/// its site was built.
[[nodiscard]] Project with_anchors_followed(Project project, std::span<const Site> sites);

/// The nearest to an entrance that a road of `width` can end, in metres from the maze's centre.
[[nodiscard]] glm::vec2 forecourt_of(const Site& site, const Entrance& entrance, float width,
                                     float spacing);

/// The index of the entrance that is nearest to the start. The maze must have one.
[[nodiscard]] std::size_t way_in_of(const Survey& survey);

}  // namespace wend
