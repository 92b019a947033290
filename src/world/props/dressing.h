#pragma once

#include "wend/world/world.h"

namespace wend {

/// Stands the props that were placed by hand, then those of the artist's rules, and last those of
/// the theme's rules where nothing else has taken their spots. Adds to `problems`. `before` is as
/// for `build_world`.
[[nodiscard]] PropLayout lay_out_props(const World& world, const World* before,
                                       std::vector<Problem>& problems, const Task& task);

/// Returns the ground under each building that was placed by hand. No tree's crown reaches over it.
[[nodiscard]] std::vector<Capsule> glades_of(const Project& project);

/// Returns the nearest place at which a prop that was placed by hand would block nothing.
[[nodiscard]] glm::vec2 place_out_of_the_way(const World& world, const Prop& prop);

}  // namespace wend
