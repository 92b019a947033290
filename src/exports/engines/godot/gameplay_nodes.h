#pragma once

#include "scene_file.h"

namespace wend {

/// Adds what a game looks for: the ends, entrances, markers and tagged props, in groups.
void add_place_nodes(SceneFile& scene, const World& world);

/// Adds the collision of the ground and of all that stands on it, and the navigation mesh.
void add_walking_nodes(SceneFile& scene, const World& world);

}  // namespace wend
