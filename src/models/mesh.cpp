#include "wend/models/mesh.h"

#include <glm/common.hpp>
#include <meshoptimizer.h>

namespace wend {

std::uint32_t Mesh::add(const Vertex& vertex) {
    low = glm::min(low, vertex.position);
    high = glm::max(high, vertex.position);
    vertices.push_back(vertex);
    return static_cast<std::uint32_t>(vertices.size() - 1);
}

void Mesh::add_triangle(std::uint32_t a, std::uint32_t b, std::uint32_t c) {
    indices.insert(indices.end(), {a, b, c});
}

void Mesh::add_quad(std::uint32_t a, std::uint32_t b, std::uint32_t c, std::uint32_t d) {
    indices.insert(indices.end(), {a, b, c, a, c, d});
}

void Mesh::add_face(const std::vector<Vertex>& face) {
    const auto first = static_cast<std::uint32_t>(vertices.size());
    for (std::size_t i = 0; face.size() >= 3 && i < face.size(); ++i) {
        if (const std::uint32_t last = add(face[i]); i >= 2) {
            add_triangle(first, last - 1, last);
        }
    }
}

void Mesh::append(const Mesh& other) {
    const auto first = static_cast<std::uint32_t>(vertices.size());
    for (const Vertex& vertex : other.vertices) {
        add(vertex);
    }
    for (const std::uint32_t index : other.indices) {
        indices.push_back(first + index);
    }
    wall_strips.insert(wall_strips.end(), other.wall_strips.begin(), other.wall_strips.end());
}

std::vector<Vertex> Mesh::face_at(std::size_t first) const {
    return {vertices[indices[first]], vertices[indices[first + 1]], vertices[indices[first + 2]]};
}

Mesh welded(const Mesh& mesh) {
    std::vector<std::uint32_t> places(mesh.vertices.size());
    meshopt_generateVertexRemap(places.data(), mesh.indices.data(), mesh.indices.size(),
                                mesh.vertices.data(), mesh.vertices.size(), sizeof(Vertex));
    Mesh tidy;
    for (const std::uint32_t index : mesh.indices) {
        // They are numbered in the order of their first use.
        if (places[index] == tidy.vertices.size()) {
            tidy.add(mesh.vertices[index]);
        }
        tidy.indices.push_back(places[index]);
    }
    return tidy;
}

}  // namespace wend
