#include "wend/baking/model.h"

#include <cmath>

#include <fmt/core.h>
#include <glm/gtc/matrix_transform.hpp>

namespace wend {
namespace {

/// Normalises the normals, and drops what no export has.
Mesh tidied(Mesh mesh, bool is_coloured) {
    for (Vertex& vertex : mesh.vertices) {
        const float length = glm::length(vertex.normal);
        vertex = {.position = vertex.position,
                  .normal = length > 1e-6F ? vertex.normal / length : Vertex{}.normal,
                  .colour = is_coloured ? vertex.colour : Colour{},
                  .uv = vertex.uv};
    }
    return welded(mesh);
}

}  // namespace

Settings settings_of(ModelSettings& settings) {
    return {
        {"trees", phrase("Trees"), SwitchField{&settings.trees}, "",
         phrase("Put every tree in the model")},
        {"ground-error", phrase("Ground error"), NumberField{&settings.ground_error, 0, 100}, "m",
         phrase("How far the ground may be moved up or down to save triangles")},
        {"texture-size", phrase("Ground texture"), CountField{&settings.texture_size, 64, 8192},
         "pixels", phrase("The most that the ground's picture has along the map's longer side")},
    };
}

std::string name_with_place(std::string_view name, glm::vec3 at) {
    // Adding zero turns -0 into 0, so that one place has one name.
    return fmt::format("{}_{:.0f}_{:.0f}", name, std::nearbyint(at.x) + 0.0F,
                       std::nearbyint(at.z) + 0.0F);
}

std::size_t Model::add_material(const Material& material) {
    const auto index = static_cast<std::size_t>(
        std::ranges::find(materials, material.name, &Material::name) - materials.begin());
    if (index == materials.size()) {
        materials.push_back(material);
    }
    return index;
}

std::size_t Model::add(Node node) {
    const std::string wanted = node.name;
    while (!names_.try_emplace(node.name, 1).second) {
        node.name = fmt::format("{} {}", wanted, ++names_[wanted]);
    }
    nodes.push_back(std::move(node));
    return nodes.size() - 1;
}

void Model::add(Node node, std::vector<Piece> pieces) {
    std::erase_if(pieces, [](const Piece& piece) { return piece.mesh.indices.empty(); });
    if (pieces.empty()) {
        return;
    }
    for (Piece& piece : pieces) {
        piece.mesh = tidied(std::move(piece.mesh), piece.is_coloured);
    }
    node.shape = shapes.size();
    const std::size_t index = add(std::move(node));
    shapes.push_back({nodes[index].name, std::move(pieces)});
}

glm::mat4 Model::transform_of(const Node& node) const {
    const glm::mat4 outer = node.parent ? transform_of(nodes[*node.parent]) : glm::mat4(1.0F);
    const glm::mat4 turned = glm::rotate(glm::translate(outer, node.at),
                                         glm::radians(-node.yaw_degrees), {0.0F, 1.0F, 0.0F});
    return glm::scale(glm::rotate(turned, glm::radians(node.pitch_degrees), {1.0F, 0.0F, 0.0F}),
                      glm::vec3(node.scale));
}

}  // namespace wend
