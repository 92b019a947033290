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
    return {std::move(mesh), model.add_material(material)};
}

}  // namespace wend
