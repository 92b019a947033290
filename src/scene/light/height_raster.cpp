#include "light/height_raster.h"

#include <algorithm>

#include "wend/materials/srgb.h"

namespace wend {
namespace {

/// Calls `visit` with each texel whose centre is in a triangle, or is nearest to a point on an edge
/// of it, and with the height there. A corner holds its place in texels, and then its height.
template <typename Visit>
void cover_triangle(const std::array<glm::vec3, 3>& corners, glm::ivec2 size, Visit&& visit) {
    const auto& [a, b, c] = corners;
    const glm::vec2 low = glm::max(glm::vec2(glm::min(a, glm::min(b, c))), 0.0F);
    const glm::vec2 high = glm::min(glm::vec2(glm::max(a, glm::max(b, c))), glm::vec2(size - 1));
    if (low.x > high.x + 0.5F || low.y > high.y + 0.5F) {
        return;
    }
    const float area = cross(glm::vec2(b - a), glm::vec2(c - a));
    for_each_place(glm::ceil(low), glm::floor(high) + 1.0F, [&](glm::ivec2 at) {
        const glm::vec2 offset = glm::vec2(at) - glm::vec2(a);
        const float of_b = cross(offset, glm::vec2(c - a)) / area;
        const float of_c = cross(glm::vec2(b - a), offset) / area;
        if (of_b >= 0.0F && of_c >= 0.0F && of_b + of_c <= 1.0F) {
            visit(at, a.z + of_b * (b.z - a.z) + of_c * (c.z - a.z));
        }
    });
    for (const auto& [from, to] : {std::pair(a, b), {b, c}, {c, a}}) {
        const int steps = static_cast<int>(glm::length(glm::vec2(to - from))) + 1;
        for (int step = 0; step < steps; ++step) {
            const glm::vec3 point =
                glm::mix(from, to, static_cast<float>(step) / static_cast<float>(steps)) + 0.5F;
            if (const glm::ivec2 at(point);
                point.x >= 0.0F && point.y >= 0.0F && at.x < size.x && at.y < size.y) {
                visit(at, point.z - 0.5F);
            }
        }
    }
}

}  // namespace

HeightRaster rasterise_heights(std::span<const Part> parts, const MaterialTable& materials,
                               const PixelFrame& frame) {
    constexpr float none = 1e9F;
    Grid<float> tops(frame.size, -least_standing_height);
    Grid<float> undersides(frame.size, none);
    HeightRaster raster{frame.step, Grid<float>(frame.size), Grid<float>(frame.size),
                        Grid<glm::vec3>(frame.size, mean_colour_of(materials[GroundRole::grass]))};
    std::vector<glm::vec3> points;
    for (const Part& part : parts) {
        const Mesh& mesh = *part.mesh;
        const glm::vec3 colour = mean_colour_of(materials[part.material]);
        const bool may_overhang = part.role != MazeRole::walls ||
                                  std::ranges::any_of(mesh.wall_strips, [](const WallStrip& strip) {
                                      return strip.flare < 0.0F;
                                  });
        points.resize(mesh.vertices.size());
        std::ranges::transform(mesh.vertices, points.begin(), [&](const Vertex& vertex) {
            return glm::vec3(
                (plan_of(part.placed(vertex.position)) - frame.origin) / frame.step - 0.5F,
                part.transform[1].y * (vertex.position.y - vertex.floor));
        });
        for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
            const std::array corners{points[mesh.indices[i]], points[mesh.indices[i + 1]],
                                     points[mesh.indices[i + 2]]};
            const float downward =
                cross(glm::vec2(corners[1] - corners[0]), glm::vec2(corners[2] - corners[0]));
            if (downward < -1e-2F) {
                const glm::vec3 albedo = colour * linear_of(mesh.vertices[mesh.indices[i]].colour);
                cover_triangle(corners, frame.size, [&](glm::ivec2 at, float height) {
                    if (height > tops[at]) {
                        tops[at] = height;
                        raster.albedo[at] = albedo;
                    }
                });
            } else if (downward > 1e-2F && may_overhang) {
                cover_triangle(corners, frame.size, [&](glm::ivec2 at, float height) {
                    undersides[at] = std::min(undersides[at], height);
                });
            }
        }
    }
    for_each_place(frame.size, [&](glm::ivec2 at) {
        if (undersides[at] != none && undersides[at] > 2.0F * least_standing_height) {
            raster.overhang[at] = undersides[at];
        } else if (tops[at] > least_standing_height) {
            raster.solid[at] = tops[at];
        }
    });
    return raster;
}

}  // namespace wend
