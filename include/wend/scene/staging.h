#pragma once

#include "wend/scene/scene.h"
#include "wend/world/world.h"

namespace wend {

/// A world and the scene made of it, which views must never see apart.
struct Staged {
    std::shared_ptr<const World> world;
    std::shared_ptr<const Scene> scene;
};

/// When the sun moves, the light that walls bounce takes far longer to follow than all else. If it
/// may lag it stays as it was, and a later build brings it up to date.
enum class Bounce : std::uint8_t { current, may_lag };

[[nodiscard]] bool has_lagging_bounce(const Scene& scene);

/// Meshes in `before` whose inputs have not changed are shared, not made again.
[[nodiscard]] Scene build_scene(const World& world, const Staged& before = {},
                                const Task& task = {}, Bounce bounce = Bounce::current);

/// Builds both the world and its scene.
[[nodiscard]] Staged stage(const Project& project, const Staged& before = {}, const Task& task = {},
                           Bounce bounce = Bounce::current);

}  // namespace wend
