#include "wend/scene/draping.h"

#include <algorithm>
#include <cmath>

#include "wend/scene/clipping.h"

namespace wend {
namespace {

/// A vertex, and where it lies in squares of the ground: its column, its row, and their sum, which
/// is whole along the diagonals.
struct Corner {
    Vertex vertex;
    glm::vec3 lattice;
};

using Face = std::vector<Corner>;

Corner between(const Corner& from, const Corner& to, float share) {
    return {wend::between(from.vertex, to.vertex, share),
            from.lattice + share * (to.lattice - from.lattice)};
}

std::vector<Face> sliced(std::vector<Face> faces, int axis) {
    std::vector<Face> slices;
    for (Face& face : faces) {
        const auto along = [&](const Corner& corner) { return corner.lattice[axis]; };
        const auto [low, high] = std::ranges::minmax(face, {}, along);
        const auto end = static_cast<int>(std::ceil(along(high)));
        for (int line = static_cast<int>(std::floor(along(low))) + 1; line < end; ++line) {
            const auto past = [&](const Corner& corner) {
                return along(corner) - static_cast<float>(line);
            };
            slices.push_back(clipped(face, [&](const Corner& corner) { return -past(corner); }));
            face = clipped(face, past);
        }
        slices.push_back(std::move(face));
    }
    std::erase_if(slices, [](const Face& slice) { return slice.size() < 3; });
    return slices;
}

}  // namespace

Mesh draped(const Mesh& mesh, const Placement& placement, float level, const Heightfield& ground) {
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
        vertex.floor = ground.height_at(point) - level;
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

    Mesh bent{.wall_strips = mesh.wall_strips};
    for (WallStrip& strip : bent.wall_strips) {
        for (glm::vec3* const end : {&strip.from, &strip.to}) {
            end->y = ground.height_at(placement.to_map({end->x, end->z})) - level;
        }
    }
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const Face triangle{corner_of(mesh.indices[i]), corner_of(mesh.indices[i + 1]),
                            corner_of(mesh.indices[i + 2])};
        for (const Face& face : sliced(sliced(sliced({triangle}, 0), 1), 2)) {
            std::vector<Vertex> corners(face.size());
            std::ranges::transform(face, corners.begin(), lifted);
            bent.add_face(corners);
        }
    }
    return bent;
}

}  // namespace wend
