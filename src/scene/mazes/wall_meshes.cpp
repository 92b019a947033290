#include "wend/scene/wall_meshes.h"

#include "wend/models/solids.h"
#include "wend/scene/tessellation.h"

#include "mazes/wall_parts.h"

namespace wend {
namespace {

/// Faces that meet at less than this (a cosine) are shaded as one curve.
constexpr float smooth_corner = 0.8F;

/// A profile as it stands at each column of a contour.
struct Sweep {
    const WallContour& contour;
    std::vector<std::vector<ProfilePoint>> profiles;
    bool is_rounded = false;  ///< Even its square corners are shaded as curves.

    [[nodiscard]] glm::vec3 point_at(std::size_t column, std::size_t row) const {
        const auto& [at, mitre, is_seam] = contour[column % contour.size()];
        const ProfilePoint& point = profiles[column % contour.size()][row];
        const bool is_cut_short =
            is_rounded && point.out > 0.0F && glm::length(mitre) > 1.3F && is_convex(column);
        return lifted_to(at + mitre * point.out * (is_cut_short ? 0.5F : 1.0F), point.height);
    }

    [[nodiscard]] glm::vec2 along(std::size_t edge) const {
        return glm::normalize(contour[(edge + 1) % contour.size()].at -
                              contour[edge % contour.size()].at);
    }

    [[nodiscard]] bool is_convex(std::size_t column) const {
        return cross(along(column + contour.size() - 1), along(column)) > 0.0F;
    }

    [[nodiscard]] bool is_smooth(std::size_t column) const {
        const std::size_t before = column + contour.size() - 1;
        const bool is_open =
            !contour[before % contour.size()].is_seam && !contour[column % contour.size()].is_seam;
        return glm::dot(along(before), along(column)) > smooth_corner || (is_rounded && is_open);
    }

    /// Returns the level direction in which the surface faces at a column, which ends `edge`.
    [[nodiscard]] glm::vec2 facing_at(std::size_t column, std::size_t row, std::size_t edge) const {
        // The longer face weighs more, so that a rounded end leaves a long wall flat.
        const glm::vec2 chord =
            plan_of(point_at(column + 1, row) - point_at(column + contour.size() - 1, row));
        return -quarter_turn(is_smooth(column) && chord != glm::vec2(0.0F) ? glm::normalize(chord)
                                                                           : along(edge));
    }
};

Sweep sweep_of(const WallShape& shape, const WallContour& contour,
               const std::vector<ProfilePoint>& profile) {
    Sweep sweep{.contour = contour,
                .is_rounded = shape.section.relief && shape.section.relief->rounds_corners};
    for (const WallColumn& column : contour) {
        sweep.profiles.push_back(shape.profile_at(column, profile));
    }
    return sweep;
}

/// Its uv runs along the wall however that curves, and shows a picture upright.
void add_sides(Mesh& mesh, const Sweep& sweep, Colour colour, float uv_scale) {
    const WallContour& contour = sweep.contour;
    const auto rows = static_cast<std::uint32_t>(sweep.profiles.front().size());
    float along = contour.front().at.x + contour.front().at.y;
    const auto add_column = [&](std::size_t column, std::size_t edge) {
        for (std::size_t row = 0; row < rows; ++row) {
            const auto& [out, height, upward, daylight] =
                sweep.profiles[column % contour.size()][row];
            mesh.add(
                {.position = sweep.point_at(column, row),
                 .normal = lifted_to(
                     sweep.facing_at(column, row, edge) * std::sqrt(1.0F - upward * upward),
                     upward),
                 .colour = {colour.r, colour.g, colour.b, daylight},
                 .uv = -uv_scale * glm::vec2(along, height - (sweep.is_rounded ? 0.0F : out))});
        }
    };
    for (std::size_t edge = 0; edge < contour.size(); ++edge) {
        if (edge == 0 || !sweep.is_smooth(edge)) {
            add_column(edge, edge);
        }
        const auto first = static_cast<std::uint32_t>(mesh.vertices.size()) - rows;
        along += glm::distance(contour[edge].at, contour[(edge + 1) % contour.size()].at);
        add_column(edge + 1, edge);
        for (std::uint32_t low = first; low + 1 < first + rows; ++low) {
            mesh.add_quad(low, low + 1, low + rows + 1, low + rows);
        }
    }
}

/// Caps the sweeps with a top or an underside. The underside is never seen, but the programs that
/// read an export want closed solids.
void add_lid(Mesh& mesh, const Triangulation& plan, std::span<const Sweep> sweeps, bool is_top,
             float uv_scale) {
    std::vector<glm::vec3> points;
    for (const Sweep& sweep : sweeps) {
        for (std::size_t column = 0; column < sweep.contour.size(); ++column) {
            points.push_back(
                sweep.point_at(column, is_top ? sweep.profiles.front().size() - 1 : 0));
        }
    }
    const auto given = std::span(plan.corners).first(points.size());
    for (const glm::vec2 touching : std::span(plan.corners).subspan(points.size())) {
        const auto nearest = std::ranges::min_element(
            given, {}, [&](glm::vec2 corner) { return glm::distance(corner, touching); });
        const glm::vec3 twin = points[nearest - given.begin()];
        points.push_back(twin);
    }

    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (const glm::vec3 point : points) {
        mesh.add({.position = point,
                  .normal = is_top ? skyward : -skyward,
                  .colour = untinted,
                  .uv = uv_scale * plan_of(point)});
    }
    for (std::size_t i = 0; i < plan.triangles.size(); i += 3) {
        mesh.add_triangle(first + plan.triangles[i], first + plan.triangles[i + (is_top ? 2 : 1)],
                          first + plan.triangles[i + (is_top ? 1 : 2)]);
    }
}

Triangulation triangulation_of(const WallShape& shape) {
    Outlines rings;
    for (const WallContour& contour : shape.contours()) {
        std::ranges::transform(contour, std::back_inserter(rings.emplace_back()), &WallColumn::at);
    }
    return shape.is_level() ? triangulate(rings) : with_stout_triangles(triangulate(rings));
}

/// The strips are used for occlusion culling, so they keep within the wall, where they can never
/// hide what is visible.
void add_wall_strips(Mesh& mesh, const WallShape& shape, const WallBand& capped) {
    float recess = 0.0F;
    for (const WallBand& band : shape.section.bands) {
        recess = std::max(recess, -std::ranges::min(band.profile, {}, &ProfilePoint::out).out);
    }
    const std::optional<WallBlocks>& blocks = shape.section.blocks;
    const float coping = blocks ? (1.0F - WallBlocks::deepest_dip) * blocks->coping : 0.0F;
    recess += shape.section.relief ? shape.section.relief->depth : 0.0F;
    for (const WallContour& contour : shape.contours()) {
        Ring ring;
        for (const auto& [at, mitre, is_seam] : contour) {
            ring.push_back(recess == 0.0F
                               ? at
                               : at - mitre *
                                          std::min(recess, 0.85F * shape.depth_behind(at, mitre)));
        }
        const Polyline foot = subdivided(simplified(closed(ring), 0.03F), 1.0F);
        for (std::size_t i = 1; i < foot.size(); ++i) {
            const WallFace face{foot[i - 1], foot[i]};
            const auto share_at = [&](glm::vec2 point) {
                return shape.standing_share(point + recess * face.outward(), face.outward());
            };
            if (face.length() > 0.0F) {
                const float share =
                    std::min({share_at(face.from), share_at(face.middle()), share_at(face.to)});
                mesh.wall_strips.push_back(
                    {lifted_to(face.from, 0.0F), lifted_to(face.to, 0.0F),
                     share * capped.profile.back().height + (share < 1.0F ? 0.0F : coping),
                     shape.section.flare});
            }
        }
    }
}

}  // namespace

Mesh extrude(const Outlines& region, float low, float high, Colour colour) {
    Mesh mesh;
    for (const Ring& ring : region) {
        const WallContour contour = contour_of(ring);
        add_sides(mesh, {contour, {ring.size(), {{0.0F, low}, {0.0F, high}}}}, colour, 1.0F);
    }
    add_level_surface(mesh, region, high, colour);
    return mesh;
}

void add_wall_bands(MaterialMeshes& meshes, const WallShape& shape) {
    const Triangulation plan = triangulation_of(shape);
    for (const WallBand& band : shape.section.bands) {
        Mesh& mesh = meshes[band.material];
        std::vector<Sweep> sweeps;
        for (const WallContour& contour : shape.contours()) {
            add_sides(mesh, sweeps.emplace_back(sweep_of(shape, contour, band.profile)), untinted,
                      band.side_uv_scale);
        }
        if (&band == &shape.section.bands.front()) {
            add_lid(mesh, plan, sweeps, false, band.side_uv_scale);
        }
        if (band.is_capped) {
            add_lid(meshes[band.top_material.value_or(band.material)], plan, sweeps, true,
                    band.top_uv_scale);
            add_wall_strips(mesh, shape, band);
        }
    }
}

}  // namespace wend
