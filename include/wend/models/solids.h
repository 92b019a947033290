#pragma once

#include <span>

#include <glm/mat3x3.hpp>

#include "wend/base/geometry.h"
#include "wend/base/random.h"
#include "wend/materials/srgb.h"
#include "wend/models/mesh.h"

namespace wend {

// These add simple shapes to a mesh. Their uv is in metres, and runs level along their sides.

inline constexpr glm::vec3 skyward(0.0F, 1.0F, 0.0F);

/// The golden angle, in turns. Things that are each this far round from the last spread evenly.
inline constexpr float golden_turn = 0.382F;

/// Lifts a point of the map to `height`.
[[nodiscard]] inline glm::vec3 lifted_to(glm::vec2 point, float height) {
    return {point.x, height, point.y};
}

/// Adds a flat, convex face. Less than 1 for `uv_scale` enlarges the material's pattern.
void add_flat_face(Mesh& mesh, std::span<const glm::vec3> corners, float uv_scale = 1.0F);

/// Each column of `half_sides` reaches from the centre to the middle of a face.
void add_box(Mesh& mesh, glm::vec3 centre, glm::mat3 half_sides, float uv_scale = 1.0F);

/// Adds an upright box on the parallelogram from `corner` along two `sides`, between two `heights`.
void add_block(Mesh& mesh, glm::vec2 corner, const std::array<glm::vec2, 2>& sides,
               glm::vec2 heights, float uv_scale = 1.0F);

/// Adds a stone within an ellipsoid of `radii`. It has `rings` of facets from its foot to its top.
void add_stone(Mesh& mesh, glm::vec3 centre, glm::vec3 radii, int rings, Random& random);

/// A picture of a plant, which grows from the middle of its first row.
struct PlantCard {
    glm::vec3 root;
    glm::vec3 rise;  ///< From there to the middle of its last row.
    glm::vec3 half_width;
    glm::vec3 normal;  ///< The way that the plant as a whole faces, by which it is lit.
    Bounds frame{{0.0F, 0.0F}, {1.0F, 1.0F}};  ///< The part of the picture that it shows.
    float shade = 1.0F;                        ///< It multiplies the colour.
    float floor = 0.0F;
};

void add_card(Mesh& mesh, const PlantCard& card);

}  // namespace wend
