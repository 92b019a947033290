#pragma once

#include <map>

#include "wend/materials/shader_shared.h"
#include "wend/materials/srgb.h"
#include "wend/roads/roadworks.h"
#include "wend/scene/scene.h"

namespace wend {

/// Adds each part of `way` to the meshes that are given for it.
void mesh_way(const Roadway& way, const Roadworks& works,
              const std::function<MaterialMeshes&(Structure, std::size_t stretch)>& meshes_for);

/// Meshes the paving, bridges and tunnels, in stretches of a few hundred metres.
[[nodiscard]] std::vector<Part> mesh_roads(const Roadworks& works, bool is_snowy = false);

void add_bridge(MaterialMeshes& meshes, const Roadway& way, const Roadway::Run& run,
                const Heightfield& ground);
void add_tunnel(MaterialMeshes& meshes, const Roadway& way, const Roadway::Run& run);

/// Returns how far the ground rises through the paving's plane near `point`, which it can where a
/// maze or another road has kept it from being levelled.
[[nodiscard]] float hump_at(const Roadway& way, const Station& station, const Heightfield& ground,
                            glm::vec2 point);

/// Returns how much daylight reaches a station of a tunnel, out of 255.
[[nodiscard]] std::uint8_t daylight_at(const Roadway& way, const Roadway::Run& run,
                                       std::size_t station);

/// Asphalt has no line where its v is this.
inline constexpr float no_line = glsl::solid_line_offset / 2.0F;

/// The stone of bridges and portals is a little darker than that of walls.
inline constexpr Colour masonry_tint{242, 239, 239};

}  // namespace wend
