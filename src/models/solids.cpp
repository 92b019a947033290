#include "wend/models/solids.h"

#include <glm/matrix.hpp>

namespace wend {

void add_flat_face(Mesh& mesh, std::span<const glm::vec3> corners, float uv_scale) {
    const glm::vec3 area = glm::cross(corners[1] - corners[0], corners.back() - corners[0]);
    if (glm::dot(area, area) < 1e-14F) {
        return;
    }
    const glm::vec3 normal = glm::normalize(area);
    const bool is_level = std::abs(normal.y) > 0.7F;
    const glm::vec3 across =
        is_level ? glm::vec3(1.0F, 0.0F, 0.0F) : glm::normalize(glm::cross(skyward, normal));
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (const glm::vec3 corner : corners) {
        const std::uint32_t last =
            mesh.add({.position = corner,
                      .normal = normal,
                      .colour = untinted,
                      .uv = uv_scale *
                            glm::vec2(glm::dot(corner, across), is_level ? corner.z : -corner.y)});
        if (last >= first + 2) {
            mesh.add_triangle(first, last - 1, last);
        }
    }
}

void add_box(Mesh& mesh, glm::vec3 centre, glm::mat3 half_sides, float uv_scale) {
    half_sides[0] *= glm::determinant(half_sides) < 0.0F ? -1.0F : 1.0F;
    for (int axis = 0; axis < 3; ++axis) {
        for (const float side : {1.0F, -1.0F}) {
            const glm::vec3 middle = centre + side * half_sides[axis];
            const glm::vec3 u = side * half_sides[(axis + 1) % 3];
            const glm::vec3 v = half_sides[(axis + 2) % 3];
            add_flat_face(
                mesh, std::array{middle - u - v, middle + u - v, middle + u + v, middle - u + v},
                uv_scale);
        }
    }
}

void add_block(Mesh& mesh, glm::vec2 corner, const std::array<glm::vec2, 2>& sides,
               glm::vec2 heights, float uv_scale) {
    add_box(mesh, lifted_to(corner + (sides[0] + sides[1]) / 2.0F, (heights.x + heights.y) / 2.0F),
            {lifted_to(sides[0] / 2.0F, 0.0F), skyward * (heights.y - heights.x) / 2.0F,
             lifted_to(sides[1] / 2.0F, 0.0F)},
            uv_scale);
}

void add_stone(Mesh& mesh, glm::vec3 centre, glm::vec3 radii, int rings, Random& random) {
    // A ball is cut back by some planes, as a stone is by the faces along which it has split.
    std::array<glm::vec3, 12> planes{};
    std::ranges::generate(planes, [&] {
        const glm::vec2 tilt = direction_at(random.between(0.9F, 1.25F));
        const glm::vec2 bearing = direction_at(random.unit());
        return lifted_to(bearing * tilt.x, tilt.y) / random.between(0.6F, 0.9F);
    });
    const int sides = 2 * rings + 1;
    const auto point_at = [&](int ring, int side) {
        const glm::vec2 tilt =
            direction_at(0.85F + 0.4F * static_cast<float>(ring) / static_cast<float>(rings));
        const float turns = (static_cast<float>(side % sides) + 0.5F * static_cast<float>(ring)) /
                            static_cast<float>(sides);
        const glm::vec3 way =
            lifted_to(direction_at(turns) * (ring == rings ? 0.0F : tilt.x), tilt.y);
        float beyond = 1.0F;
        for (const glm::vec3 plane : planes) {
            beyond = std::max(beyond, glm::dot(plane, way));
        }
        return centre + radii * way / beyond;
    };
    for_each_place({sides, rings}, [&](glm::ivec2 at) {
        add_flat_face(mesh, std::array{point_at(at.y, at.x), point_at(at.y + 1, at.x),
                                       point_at(at.y, at.x + 1)});
        add_flat_face(mesh, std::array{point_at(at.y, at.x + 1), point_at(at.y + 1, at.x),
                                       point_at(at.y + 1, at.x + 1)});
    });
}

void add_card(Mesh& mesh, const PlantCard& card) {
    std::uint32_t last = 0;
    Colour colour = srgb_of(glm::vec3(card.shade));
    for (const glm::vec2 corner : Bounds{{0.0F, 0.0F}, {1.0F, 1.0F}}.corners()) {
        const glm::vec2 uv = card.frame.low + corner * card.frame.size();
        colour.a = byte_of(0.65F + 0.35F * corner.y);
        last = mesh.add({.position = card.root + (2.0F * corner.x - 1.0F) * card.half_width +
                                     corner.y * card.rise,
                         .normal = glm::normalize(card.normal),
                         .colour = colour,
                         .floor = card.floor,
                         .uv = uv});
    }
    mesh.add_quad(last - 3, last - 2, last - 1, last);
}

}  // namespace wend
