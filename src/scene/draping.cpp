#include "draping.h"

#include <algorithm>
#include <cmath>

namespace wend {
namespace {

/// A vertex, and where it lies in squares of the ground: its column, its row, and their sum, which
/// is whole along the diagonals.
struct Corner {
    Vertex vertex;
    glm::vec3 lattice;
};

using Face = std::vector<Corner>;

/// The part of a convex face on one side of a line of the lattice. `side` is 1 or -1.
Face clipped(const Face& face, int axis, float line, float side) {
    Face part;
    for (std::size_t i = 0; i < face.size(); ++i) {
        const Corner& from = face[i];
        const Corner& to = face[(i + 1) % face.size()];
        const float from_beyond = side * (from.lattice[axis] - line);
        const float to_beyond = side * (to.lattice[axis] - line);
        if (from_beyond >= 0.0F) {
            part.push_back(from);
        }
        if (from_beyond * to_beyond < 0.0F) {
            const float share = from_beyond / (from_beyond - to_beyond);
            Corner& cut = part.emplace_back(from);
            cut.lattice += share * (to.lattice - from.lattice);
            cut.vertex.position += share * (to.vertex.position - from.vertex.position);
            cut.vertex.normal += share * (to.vertex.normal - from.vertex.normal);
            cut.vertex.uv += share * (to.vertex.uv - from.vertex.uv);
            cut.vertex.colour.a = glm::mix(from.vertex.colour.a, to.vertex.colour.a, share);
        }
    }
    return part;
}

std::vector<Face> sliced(std::vector<Face> faces, int axis) {
    std::vector<Face> slices;
    for (Face& face : faces) {
        const auto along = [&](const Corner& corner) { return corner.lattice[axis]; };
        const auto [low, high] = std::ranges::minmax(face, {}, along);
        const auto end = static_cast<int>(std::ceil(along(high)));
        for (int line = static_cast<int>(std::floor(along(low))) + 1; line < end; ++line) {
            slices.push_back(clipped(face, axis, static_cast<float>(line), -1.0F));
            face = clipped(face, axis, static_cast<float>(line), 1.0F);
        }
        slices.push_back(std::move(face));
    }
    std::erase_if(slices, [](const Face& slice) { return slice.size() < 3; });
    return slices;
}

}  // namespace

Mesh draped(const Mesh& mesh, const Site& site, const Heightfield& ground) {
    const Placement& placement = site.maze.placement;
    const Placement back{.degrees = -placement.degrees};
    const auto corner_of = [&](std::uint32_t index) {
        const Vertex& vertex = mesh.vertices[index];
        const glm::vec2 place =
            placement.to_map({vertex.position.x, vertex.position.z}) / ground.spacing;
        return Corner{vertex, {place, place.x + place.y}};
    };
    const auto lifted = [&](Corner corner) {
        const glm::vec2 point = glm::vec2(corner.lattice) * ground.spacing;
        Vertex& vertex = corner.vertex;
        vertex.floor = ground.height_at(point) - site.level;
        vertex.position.y += vertex.floor;
        glm::vec2 slope(0.0F);
        for (const auto& [sample, weight] : ground.triangle_at(point)) {
            slope += weight * ground.slope_at(sample);
        }
        slope = back.turn(slope);
        vertex.normal =
            glm::normalize(vertex.normal - vertex.normal.y * glm::vec3(slope.x, 0.0F, slope.y));
        return vertex;
    };

    Mesh bent{.fringes = mesh.fringes};
    for (Fringe& fringe : bent.fringes) {
        for (glm::vec3* const end : {&fringe.from, &fringe.to}) {
            end->y = ground.height_at(placement.to_map({end->x, end->z})) - site.level;
        }
    }
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const Face triangle{corner_of(mesh.indices[i]), corner_of(mesh.indices[i + 1]),
                            corner_of(mesh.indices[i + 2])};
        for (const Face& face : sliced(sliced(sliced({triangle}, 0), 1), 2)) {
            const auto first = static_cast<std::uint32_t>(bent.vertices.size());
            for (const Corner& corner : face) {
                if (const std::uint32_t last = bent.add(lifted(corner)); last >= first + 2) {
                    bent.add_triangle(first, last - 1, last);
                }
            }
        }
    }
    return bent;
}

}  // namespace wend
