#pragma once

#include <QByteArray>

#include "wend/world/world.h"

namespace wend {

/// What a game needs to know of the world besides its looks, as JSON.
[[nodiscard]] QByteArray features_json(const World& world);

/// Returns the same for the mazes of a book. The first takes the place of the one in `project`.
[[nodiscard]] QByteArray features_json(Project project, std::span<const Maze> mazes);

}  // namespace wend
