#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include <glm/mat4x4.hpp>

#include "wend/base/geometry.h"
#include "wend/base/object_id.h"
#include "wend/materials/material_id.h"
#include "wend/models/mesh.h"

namespace wend {

enum class Layer : std::uint8_t { scenery, surroundings, solution };

/// Says which piece of its maze a part is. The floor, the walls and the footbridges are solid.
/// Furniture is a small prop, which is in the ambient map only where something larger is near.
enum class MazeRole : std::uint8_t { none, floor, walls, footbridges, growth, verge, furniture };

struct Part {
    /// It is never empty. An unchanged mesh keeps its address from one scene to the next.
    std::shared_ptr<const Mesh> mesh;
    /// It is rigid, except that a prop is also scaled. A maze's meshes have its floor at y = 0.
    glm::mat4 transform{1.0F};
    MaterialId material = MaterialId::paint;
    Layer layer = Layer::scenery;
    ObjectId owner = landscape_id;
    Bounds chunk;  ///< A part of the walls fills this square of its maze. Others have none.
    MazeRole role = MazeRole::none;
    /// If set, it is drawn only for an eye that is between these heights above the ground.
    std::optional<glm::vec2> seen_from;

    /// Takes a point of its mesh to the landscape.
    [[nodiscard]] glm::vec3 placed(glm::vec3 point) const {
        return transform * glm::vec4(point, 1.0F);
    }

    /// The rectangle that it covers on the map.
    [[nodiscard]] Bounds bounds() const;

    bool operator==(const Part&) const = default;
};

/// Adds a part, unless `mesh` is empty.
void add_part(std::vector<Part>& parts, Mesh mesh, MaterialId material,
              Layer layer = Layer::scenery);

}  // namespace wend
