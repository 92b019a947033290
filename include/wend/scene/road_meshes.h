#pragma once

#include <functional>
#include <vector>

#include "wend/roads/roadworks.h"
#include "wend/scene/scene.h"

namespace wend {

/// Adds each part of `way` to the meshes that are given for it.
void mesh_way(const Roadway& way, const Roadworks& works,
              const std::function<MaterialMeshes&(Structure, std::size_t stretch)>& meshes_for);

/// Meshes the paving, bridges and tunnels, in stretches of a few hundred metres.
[[nodiscard]] std::vector<Part> mesh_roads(const Roadworks& works, bool is_snowy = false);

}  // namespace wend
