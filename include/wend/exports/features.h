#pragma once

#include <QByteArray>

#include "wend/world/world.h"

namespace wend {

/// What a game needs to know of the world besides its looks, as JSON.
[[nodiscard]] QByteArray features_json(const World& world);

/// The same for the mazes of a book. The first is that of `project`, and each other is on flat
/// ground.
[[nodiscard]] QByteArray features_json(const Project& project, std::span<const Maze> others);

}  // namespace wend
