#include "wend/scene/wall_meshes.h"

#include <cmath>

#include "wend/footprint/wall_style.h"
#include "wend/materials/srgb.h"
#include "wend/scene/maze_meshes.h"
#include "wend/scene/tessellation.h"

namespace wend {
namespace {

/// Faces that meet at less than this (a cosine) are shaded as one curve.
constexpr float smooth_corner = 0.8F;

/// A ring of one chunk of the walls.
struct Contour {
    const Ring& ring;
    std::vector<bool> is_seam;  ///< For each edge, whether the wall runs on in the next chunk.
};

using Contours = std::vector<Contour>;

/// Without `whole`, there are no seams.
Contours contours_of(const Outlines& region, const Footprint* whole = nullptr) {
    Contours contours;
    for (const Ring& ring : region) {
        std::vector<bool> is_seam(ring.size());
        for (std::size_t i = 0; whole != nullptr && i < ring.size(); ++i) {
            const glm::vec2 along = ring[(i + 1) % ring.size()] - ring[i];
            const glm::vec2 off = glm::abs(ring[i] - chunk_side * glm::round(ring[i] / chunk_side));
            is_seam[i] =
                ((along.x == 0.0F && off.x < 1e-3F) || (along.y == 0.0F && off.y < 1e-3F)) &&
                whole->in_wall(ring[i] + along / 2.0F -
                               0.002F * quarter_turn(glm::normalize(along)));
        }
        contours.push_back({ring, std::move(is_seam)});
    }
    return contours;
}

/// Returns how a corner moves when the faces on either hand move out by one. A seam stays where it
/// is, or the two chunks' faces would overlap and flicker.
glm::vec2 mitre_of(std::array<glm::vec2, 2> outward, std::array<bool, 2> is_seam) {
    if (is_seam[0] == is_seam[1]) {
        const glm::vec2 sum = is_seam[0] ? glm::vec2(0.0F) : outward[0] + outward[1];
        return 2.0F * sum / std::max(glm::dot(sum, sum), 1.0F);
    }
    const glm::vec2 along = quarter_turn(outward.at(is_seam[0] ? 0 : 1));
    const float share = glm::dot(along, outward.at(is_seam[0] ? 1 : 0));
    return along * share / std::max(share * share, 0.25F);
}

/// Draws `profile`, from the foot up, round a ring. Its uv runs along the wall however that curves.
void add_sides(Mesh& mesh, const Contour& contour, std::span<const ProfilePoint> profile,
               Colour colour) {
    const Ring& ring = contour.ring;
    const std::size_t count = ring.size();
    const auto outward = [&](std::size_t edge) {
        return -quarter_turn(glm::normalize(ring[(edge + 1) % count] - ring[edge % count]));
    };
    const auto courses = static_cast<std::uint32_t>(profile.size());
    float along = ring.front().x + ring.front().y;
    for (std::size_t edge = count; edge < 2 * count; ++edge) {
        const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
        for (const std::size_t corner : {edge, edge + 1}) {
            const glm::vec2 mitre =
                mitre_of({outward(corner - 1), outward(corner)},
                         {contour.is_seam[(corner - 1) % count], contour.is_seam[corner % count]});
            // The longer face weighs more, so that a rounded end leaves a long wall flat.
            const glm::vec2 facing = glm::dot(outward(corner - 1), outward(corner)) > smooth_corner
                                         ? -quarter_turn(glm::normalize(ring[(corner + 1) % count] -
                                                                        ring[(corner - 1) % count]))
                                         : outward(edge);
            along += glm::distance(ring[corner % count], ring[edge % count]);
            for (const auto& [out, height, upward, daylight] : profile) {
                const glm::vec2 point = ring[corner % count] + mitre * out;
                const glm::vec2 level = facing * std::sqrt(1.0F - upward * upward);
                mesh.add({.position = {point.x, height, point.y},
                          .normal = {level.x, upward, level.y},
                          .colour = {colour.r, colour.g, colour.b, daylight},
                          .uv = {along, height - out}});
            }
        }
        for (std::uint32_t low = first; low + 1 < first + courses; ++low) {
            mesh.add_quad(low, low + 1, low + courses + 1, low + courses);
        }
    }
}

Mesh with_sides(const Contours& contours, std::span<const ProfilePoint> profile, Colour colour) {
    Mesh mesh;
    for (const Contour& contour : contours) {
        add_sides(mesh, contour, profile, colour);
    }
    return mesh;
}

/// Gives sides that end on `region` a top, and an underside at zero, for other programs want
/// solids.
Mesh solid(Mesh mesh, const Outlines& region, float height, Colour colour) {
    const std::size_t first_vertex = mesh.vertices.size();
    const std::size_t first_index = mesh.indices.size();
    add_level_surface(mesh, region, height, colour);
    const auto corners = static_cast<std::uint32_t>(mesh.vertices.size() - first_vertex);
    for (std::size_t i = first_vertex; i < first_vertex + corners; ++i) {
        Vertex under = mesh.vertices[i];
        under.position.y = 0.0F;
        under.normal = -under.normal;
        mesh.add(under);
    }
    for (std::size_t i = first_index, end = mesh.indices.size(); i < end; i += 3) {
        mesh.add_triangle(mesh.indices[i] + corners, mesh.indices[i + 2] + corners,
                          mesh.indices[i + 1] + corners);
    }
    return mesh;
}

Mesh with_wall_strips(Mesh mesh, const Outlines& region, float height, float flare) {
    for (const Ring& ring : region) {
        const Polyline foot = subdivided(simplified(closed(ring), 0.03F), 1.0F);
        for (std::size_t i = 1; i < foot.size(); ++i) {
            mesh.wall_strips.push_back({{foot[i - 1].x, 0.0F, foot[i - 1].y},
                                        {foot[i].x, 0.0F, foot[i].y},
                                        height,
                                        flare});
        }
    }
    return mesh;
}

Mesh mesh_band(const WallBand& band, const Outlines& region, const Contours& contours,
               float height) {
    Mesh mesh = with_sides(contours, band.profile, untinted);
    if (band.is_capped) {
        mesh = solid(std::move(mesh), region, height, untinted);
    }
    for (Vertex& vertex : mesh.vertices) {
        vertex.uv *= vertex.normal.y == 1.0F ? band.top_uv_scale : band.side_uv_scale;
    }
    return mesh;
}

}  // namespace

Mesh extrude(const Outlines& region, float low, float high, Colour colour) {
    Mesh mesh = with_sides(contours_of(region),
                           std::array{ProfilePoint{0.0F, low}, ProfilePoint{0.0F, high}}, colour);
    add_level_surface(mesh, region, high, colour);
    return mesh;
}

std::vector<Part> mesh_walls(const Footprint& whole, const Outlines& region,
                             const WallSettings& walls) {
    const Contours contours = contours_of(region, &whole);
    const WallSection section = traits_of(walls.style).section(walls);
    const float height = walls.height;
    std::vector<Part> parts;
    for (const WallBand& band : section.bands) {
        Mesh mesh = mesh_band(band, region, contours, height);
        if (band.is_capped || (*builtin_materials())[band.material].foliage) {
            mesh = with_wall_strips(std::move(mesh), region, height, section.flare);
        }
        add_part(parts, std::move(mesh), band.material);
    }
    return parts;
}

}  // namespace wend
