#pragma once

#include <cstdint>
#include <limits>
#include <map>
#include <vector>

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include "wend/base/picture.h"
#include "wend/materials/material_id.h"

namespace wend {

struct Vertex {
    glm::vec3 position{0.0F};
    glm::vec3 normal{0.0F, 1.0F, 0.0F};
    /// It multiplies the colour of the material. Alpha is how much daylight reaches the vertex.
    Colour colour;
    float floor = 0.0F;  ///< The height of the ground beneath.

    glm::vec2 uv{0.0F};  ///< Metres over the surface, for the material's pattern.

    bool operator==(const Vertex&) const = default;
};

/// A metre or less of a wall's face. It stops a lamp's light, hides what is behind it, and may
/// sprout leaves or grass.
struct WallStrip {
    glm::vec3 from;  ///< It runs along the foot, with the wall on its right.
    glm::vec3 to;
    float height;
    float flare;  ///< Metres that its foot stands out beyond its top. It is negative under an
                  ///< overhang.

    bool operator==(const WallStrip&) const = default;
};

/// Triangles, counter-clockwise seen from the front.
struct Mesh {
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;
    std::vector<WallStrip> wall_strips;
    glm::vec3 low{std::numeric_limits<float>::max()};  ///< The box around the vertices.
    glm::vec3 high{std::numeric_limits<float>::lowest()};

    /// Returns the new vertex's index.
    std::uint32_t add(const Vertex& vertex);
    void add_triangle(std::uint32_t a, std::uint32_t b, std::uint32_t c);
    void add_quad(std::uint32_t a, std::uint32_t b, std::uint32_t c, std::uint32_t d);

    /// Adds a convex face with vertices of its own, if it has three or more.
    void add_face(const std::vector<Vertex>& face);
    void append(const Mesh& other);

    /// Returns the triangle that begins at `indices[first]`.
    [[nodiscard]] std::vector<Vertex> face_at(std::size_t first) const;

    bool operator==(const Mesh&) const = default;
};

/// Merges equal vertices, and drops those that no triangle uses.
[[nodiscard]] Mesh welded(const Mesh& mesh);

using MaterialMeshes = std::map<MaterialId, Mesh>;

/// Turns to snow each face of a solid thing that looks up at the sky. Paving is left as it is.
void lay_snow(MaterialMeshes& meshes);

/// Drops a point of the landscape onto the map.
[[nodiscard]] inline glm::vec2 plan_of(glm::vec3 point) {
    return {point.x, point.z};
}

}  // namespace wend
