#pragma once

#include "wend/scene/scene.h"
#include "wend/world/world.h"

namespace wend {

/// A world and the scene made of it, which views must never see apart.
struct Staged {
    std::shared_ptr<const World> world;
    std::shared_ptr<const Scene> scene;
};

/// Meshes in `before` whose inputs have not changed are shared, not made again.
[[nodiscard]] Scene build_scene(const World& world, const Staged& before = {},
                                const Task& task = {});

/// Builds both the world and its scene.
[[nodiscard]] Staged stage(const Project& project, const Staged& before = {},
                           const Task& task = {});

}  // namespace wend
