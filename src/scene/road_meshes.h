#pragma once

#include <map>

#include "wend/scene/scene.h"
#include "wend/terrain/roadworks.h"

namespace wend {

/// The meshes of one stretch of road, by material.
using RoadMeshes = std::map<Material, Mesh>;

/// Paving, bridges and tunnels, in stretches of a few hundred metres.
[[nodiscard]] std::vector<Part> mesh_roads(const Roadworks& works);

/// Where the ground would pass through the inside of a tunnel.
[[nodiscard]] std::vector<Bore> bores_of(const Roadworks& works);

void add_bridge(RoadMeshes& meshes, const Roadway& way, const Roadway::Run& run,
                const Heightfield& ground);
void add_tunnel(RoadMeshes& meshes, const Roadway& way, const Roadway::Run& run);

/// How much of the day reaches a station of a tunnel, out of 255.
[[nodiscard]] std::uint8_t daylight_at(const Roadway& way, const Roadway::Run& run,
                                       std::size_t station);

inline constexpr Colour concrete_colour{150, 147, 138};
inline constexpr Colour masonry_colour{138, 129, 114};

}  // namespace wend
