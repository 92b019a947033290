#pragma once

#include "wend/models/mesh.h"
#include "wend/world/world.h"

namespace wend {

// These let another program's characters go where ours does. All are in the landscape's own frame.

/// Plain triangles that stop a body or bear it. Steps are ramps.
struct Collider {
    std::string name;
    Mesh mesh;
};

/// Returns all that is solid, but for the ground.
[[nodiscard]] std::vector<Collider> colliders_of(const World& world);

/// Returns unseen fences round the map and round water that is too deep to wade, for a body that
/// has no such rules of its own.
[[nodiscard]] Collider barriers_of(const World& world);

struct NavigationMesh {
    std::vector<glm::vec3> vertices;
    std::vector<std::vector<std::uint32_t>>
        polygons;  ///< Each is convex, and clockwise on the map.
};

/// Returns strips down the middle of the corridors and the roads, joined where they meet on one
/// level.
[[nodiscard]] NavigationMesh navigation_mesh_of(const World& world);

}  // namespace wend
