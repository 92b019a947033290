#include "tangents.h"

#include <cmath>

#include "wend/base/geometry.h"

namespace wend {

std::vector<glm::vec4> tangents_of(const Mesh& mesh) {
    std::vector<glm::vec3> rights(mesh.vertices.size(), glm::vec3(0.0F));
    std::vector<glm::vec3> ups = rights;
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const auto corner = [&](std::size_t j) -> const Vertex& {
            return mesh.vertices[mesh.indices[i + j]];
        };
        const glm::vec3 a = corner(1).position - corner(0).position;
        const glm::vec3 b = corner(2).position - corner(0).position;
        const glm::vec2 s = corner(1).uv - corner(0).uv;
        const glm::vec2 t = corner(2).uv - corner(0).uv;
        const float hand = std::copysign(1.0F, cross(s, t));
        for (std::size_t j = 0; j < 3; ++j) {
            rights[mesh.indices[i + j]] += hand * (a * t.y - b * s.y);
            ups[mesh.indices[i + j]] += hand * (a * t.x - b * s.x);
        }
    }
    std::vector<glm::vec4> tangents(rights.size());
    for (std::size_t i = 0; i < tangents.size(); ++i) {
        const glm::vec3 normal = mesh.vertices[i].normal;
        glm::vec3 right = rights[i] - normal * glm::dot(normal, rights[i]);
        if (glm::length(right) < 1e-12F) {
            right = glm::cross(normal,
                               std::abs(normal.x) < 0.7F ? glm::vec3(1, 0, 0) : glm::vec3(0, 1, 0));
        }
        right = glm::normalize(right);
        tangents[i] = {right, std::copysign(1.0F, glm::dot(glm::cross(normal, right), ups[i]))};
    }
    return tangents;
}

}  // namespace wend
