#pragma once

#include "wend/scene/scene.h"
#include "wend/world/world.h"

namespace wend {

/// Meshes the rivers and lakes in chunks. A vertex's uv is the water's velocity. The sea needs no
/// mesh.
[[nodiscard]] std::vector<Part> mesh_fresh_water(const Land& land);

[[nodiscard]] inline MaterialId fresh_water_of(const Land& land) {
    return land.climate.biome.is_frozen ? MaterialId::ice_sheet : MaterialId::water;
}

[[nodiscard]] std::vector<Fish> fish_of(const Land& land);

/// Returns the waves whose epicentre is in water.
[[nodiscard]] std::vector<Swell> swells_of(const World& world);

}  // namespace wend
