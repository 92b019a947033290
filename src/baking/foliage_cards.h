#pragma once

#include "wend/models/mesh.h"
#include "wend/scene/part.h"
#include "wend/world/world.h"

namespace wend {

/// Returns how many cards each metre of a maze's walls can have. A very large maze has none.
[[nodiscard]] float cards_a_metre_in(const Site& site);

/// Returns the leaves or the grass that sprout from the walls among `parts`. The renderer places
/// them as it draws, and has many more.
[[nodiscard]] MaterialMeshes foliage_cards_of(std::span<const Part> parts,
                                              const MaterialTable& materials, float cards_a_metre);

}  // namespace wend
