#pragma once

#include <algorithm>

#include "wend/materials/shader_shared.h"
#include "wend/materials/srgb.h"
#include "wend/scene/road_meshes.h"

// The meshers of paving, bridges, tunnels and the ends of roads share these.

namespace wend {

/// Returns the station at which a run's meshes end, which is the first of the next run if any.
[[nodiscard]] inline std::size_t last_station_of(const Roadway& way, const Roadway::Run& run) {
    return std::min(run.end, way.stations.size() - 1);
}

[[nodiscard]] inline MaterialId paving_material_of(const Roadway& way) {
    return way.paving == Paving::asphalt ? MaterialId::asphalt : MaterialId::gravel;
}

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

/// The shader paints no road line on asphalt whose v coordinate is this.
inline constexpr float no_line = glsl::solid_line_offset / 2.0F;

/// The stone of bridges and portals is a little darker than that of walls.
inline constexpr Colour masonry_tint{242, 239, 239};

}  // namespace wend
