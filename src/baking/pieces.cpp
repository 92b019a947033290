#include "pieces.h"

#include <fmt/core.h>

#include "wend/materials/srgb.h"

namespace wend {

Model::Piece piece_of(Model& model, Mesh mesh, const Material& look) {
    if (mesh.indices.empty()) {
        return {};
    }
    Material material = look;
    // A material that has a tint of its own keeps it.
    if (material.maps->colour.empty() && material.tint == glm::vec3(1.0F)) {
        const Colour colour = mesh.vertices.front().colour;
        material.tint = linear_of(colour);
        if (material.shading == Shading::lit) {
            material.name += fmt::format("_{:02x}{:02x}{:02x}", colour.r, colour.g, colour.b);
        }
    }
    for (Vertex& vertex : mesh.vertices) {
        if (material.mapping == Mapping::top_down) {
            vertex.uv = glm::vec2(vertex.position.x, vertex.position.z) / material.size;
        } else if (material.mapping == Mapping::tiled) {
            vertex.uv /= material.size;
        }
    }
    // Other programs turn the normal round on a card's back, so its front must be where the normal
    // points.
    for (std::size_t i = 0; material.is_cutout && i < mesh.indices.size(); i += 3) {
        const Vertex& first = mesh.vertices[mesh.indices[i]];
        const auto side = [&](std::size_t corner) {
            return mesh.vertices[mesh.indices[i + corner]].position - first.position;
        };
        if (glm::dot(glm::cross(side(1), side(2)), first.normal) < 0.0F) {
            std::swap(mesh.indices[i + 1], mesh.indices[i + 2]);
        }
    }
    return {std::move(mesh), model.add_material(material)};
}

}  // namespace wend
