#pragma once

#include "wend/base/geometry.h"
#include "wend/models/mesh.h"

namespace wend {

struct Triangulation {
    /// The corners of the rings come first, in their order. Any that follow are where rings touch.
    std::vector<glm::vec2> corners;
    std::vector<std::uint32_t> triangles;  ///< Three indices for each, clockwise on the map.
};

[[nodiscard]] Triangulation triangulate(const Outlines& region);

/// Returns the constrained Delaunay triangulation, which has as few thin triangles as the outline
/// allows. It is found by flipping edges.
[[nodiscard]] Triangulation with_stout_triangles(Triangulation made);

/// Adds `region` as a level surface at `height`, facing up.
void add_level_surface(Mesh& mesh, const Outlines& region, float height, Colour colour);

}  // namespace wend
