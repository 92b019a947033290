#include <QDataStream>
#include <QIODevice>
#include <map>

#include "wend/exports/solid.h"
#include "wend/footprint/shapes.h"
#include "wend/footprint/wall_zones.h"
#include "wend/scene/tessellation.h"
#include "wend/world/mesh_limit.h"

namespace wend {
namespace {

/// Triangles in the maze's own frame, anticlockwise from outside.
using Facets = std::vector<std::array<glm::vec3, 3>>;

/// The region in which the walls are at least `height` high.
struct Terrace {
    Outlines region;
    float height;
};

void add_quad_facets(Facets& facets, glm::vec3 a, glm::vec3 b, glm::vec3 c, glm::vec3 d) {
    facets.insert(facets.end(), {{a, b, c}, {a, c, d}});
}

/// Covers a region, whose points `place` takes into space. It then faces as a floor does that is
/// seen from above, unless it `is_reversed`.
void add_face_facets(Facets& facets, const Outlines& region, bool is_reversed, const auto& place) {
    const Triangulation made = with_stout_triangles(triangulate(region));
    for (std::size_t i = 0; i < made.triangles.size(); i += 3) {
        const auto corner = [&](std::size_t which) {
            return place(made.corners[made.triangles[i + which]]);
        };
        facets.push_back({corner(0), corner(is_reversed ? 1 : 2), corner(is_reversed ? 2 : 1)});
    }
}

void add_cap(Facets& facets, const Outlines& region, float height, bool faces_up) {
    add_face_facets(facets, region, !faces_up,
                    [&](glm::vec2 point) { return glm::vec3(point.x, height, point.y); });
}

void add_sides(Facets& facets, const Outlines& region, float low, float high) {
    for (const Ring& ring : region) {
        for (std::size_t i = 0; i < ring.size(); ++i) {
            const glm::vec2 a = ring[i];
            const glm::vec2 b = ring[(i + 1) % ring.size()];
            add_quad_facets(facets, {a.x, low, a.y}, {a.x, high, a.y}, {b.x, high, b.y},
                            {b.x, low, b.y});
        }
    }
}

/// Each terrace lies a hair inside the one below, so that no two surfaces touch. That also parts
/// walls that meet only at a corner.
std::vector<Terrace> terraces_of(const Maze& maze, const Footprint& footprint) {
    constexpr float hair = 0.004F;
    std::map<float, Outlines> by_height;
    for (const WallZone& zone : WallZoning(footprint, maze.walls, maze.coats, pitch_of(maze))
                                    .zones_of(footprint.walls())) {
        std::ranges::copy(zone.region, std::back_inserter(by_height[zone.walls.height]));
    }
    std::vector<Terrace> terraces;
    Outlines standing = footprint.walls();
    for (const auto& [height, region] : by_height) {
        standing = inflate(standing, -hair);
        terraces.push_back({standing, height});
        standing = subtract(standing, region);
    }
    return terraces;
}

/// A footbridge is its side view, drawn across its width. It is open where it stands on the base,
/// and those places are added to `taken`.
void add_bridge_facets(Facets& facets, const Footbridge& bridge, Outlines& taken) {
    // A deck of its true depth would be too thin to print.
    constexpr float underside = Footbridge::headroom - 0.35F;
    Ring profile{{bridge.half_span, underside}, {bridge.half_span, 0.0F}};
    for (int step = 0; step < Footbridge::steps; ++step) {
        for (const int level : {step, step + 1}) {
            profile.emplace_back(bridge.riser_at(step),
                                 Footbridge::rise * static_cast<float>(level) / Footbridge::steps);
        }
    }
    for (std::size_t i = profile.size(); i > 0; --i) {
        profile.emplace_back(profile[i - 1] * glm::vec2(-1.0F, 1.0F));
    }
    const auto place = [&](glm::vec2 point, float side) {
        const glm::vec2 at = bridge.from_own({point.x, side * 0.97F * bridge.half_width});
        return glm::vec3(at.x, point.y, at.y);
    };
    for (const float side : {-1.0F, 1.0F}) {
        add_face_facets(facets, {profile}, side > 0.0F,
                        [&](glm::vec2 point) { return place(point, side); });
    }
    for (std::size_t i = 0; i < profile.size(); ++i) {
        const glm::vec2 a = profile[i];
        const glm::vec2 b = profile[(i + 1) % profile.size()];
        const std::array corners{place(a, 1.0F), place(a, -1.0F), place(b, -1.0F), place(b, 1.0F)};
        if (a.y == 0.0F && b.y == 0.0F) {
            std::ranges::transform(corners, std::back_inserter(taken.emplace_back()), plan_of);
        } else {
            add_quad_facets(facets, corners[0], corners[1], corners[2], corners[3]);
        }
    }
}

QByteArray stl_of(const Facets& facets, glm::vec3 origin, float scale) {
    QByteArray bytes = QByteArray("Wendscape maze, in millimetres").leftJustified(80);
    QDataStream out(&bytes, QIODevice::Append);
    out.setByteOrder(QDataStream::LittleEndian);
    out.setFloatingPointPrecision(QDataStream::SinglePrecision);
    out << static_cast<quint32>(facets.size());
    for (std::array corners : facets) {
        for (glm::vec3& corner : corners) {
            corner =
                scale * glm::vec3(corner.x - origin.x, origin.z - corner.z, corner.y - origin.y);
        }
        const glm::vec3 area = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
        for (const glm::vec3 triple :
             {area / std::max(glm::length(area), 1e-30F), corners[0], corners[1], corners[2]}) {
            out << triple.x << triple.y << triple.z;
        }
        out << quint16{0};
    }
    return bytes;
}

}  // namespace

Settings settings_of(SolidSettings& solid) {
    return {{"size", phrase("Size"), NumberField{&solid.size, 5, 5000}, "mm",
             phrase("The longer side of a solid for 3D printing")},
            {"base", phrase("Base"), NumberField{&solid.base, 0.2, 100}, "mm",
             phrase("The thickness of the plate under it")}};
}

QByteArray maze_stl(const Maze& maze, const SolidSettings& solid) {
    require_standing(maze);
    const Footprint footprint = footprint_of(maze);
    require_drawable(footprint);
    const Outlines base = inflate(footprint.ground(), std::max(maze.walls.thickness, 0.05F) / 2.0F);
    const Bounds bounds = bounds_of(base);
    const float scale = solid.size / bounds.longest_side();

    Facets facets;
    Outlines taken;
    const Footbridges bridges = footbridges_of(maze);
    for (const Footbridge& bridge : bridges.all()) {
        add_bridge_facets(facets, bridge, taken);
    }
    float floor = -solid.base / scale;
    add_cap(facets, base, floor, false);
    std::vector<Terrace> terraces = terraces_of(maze, footprint);
    terraces.insert(terraces.begin(), {base, 0.0F});
    for (std::size_t i = 0; i < terraces.size(); ++i) {
        const auto& [region, height] = terraces[i];
        add_sides(facets, region, std::exchange(floor, height), height);
        if (i + 1 < terraces.size()) {
            std::ranges::copy(terraces[i + 1].region, std::back_inserter(taken));
        }
        // The triangulation goes by parity, so these rings are holes.
        std::ranges::copy(region, std::back_inserter(taken));
        add_cap(facets, std::exchange(taken, {}), height, true);
    }
    return stl_of(facets, {bounds.low.x, -solid.base / scale, bounds.high.y}, scale);
}

}  // namespace wend
