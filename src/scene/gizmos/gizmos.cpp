#include "wend/scene/gizmos.h"

#include "wend/footprint/shapes.h"
#include "wend/maze/retouch.h"
#include "wend/project/maze_edits.h"
#include "wend/scene/maze_meshes.h"
#include "wend/scene/tessellation.h"
#include "wend/scene/wall_meshes.h"

namespace wend {
namespace {

/// Adds a surface of revolution about the Z axis. Each point of `profile` is a radius and a
/// distance along +Z. A guide is unlit, so its underside is painted darker.
void add_lathe(Mesh& mesh, const Polyline& profile, Colour colour,
               glm::vec3 offset = glm::vec3(0.0F)) {
    constexpr std::uint32_t sides = 12;
    for (const glm::vec2& point : profile) {
        for (std::uint32_t side = 0; side <= sides; ++side) {
            const glm::vec2 round = direction_at(static_cast<float>(side) / sides);
            const auto shaded = [&](std::uint8_t channel) {
                return byte_of(static_cast<float>(channel) / 255.0F * (0.72F + 0.28F * round.y));
            };
            const std::uint32_t last =
                mesh.add({offset + glm::vec3(point.x * round, point.y),
                          {round, 0.0F},
                          {shaded(colour.r), shaded(colour.g), shaded(colour.b)}});
            if (&point != profile.data() && side > 0) {
                mesh.add_quad(last - sides - 2, last - sides - 1, last, last - 1);
            }
        }
    }
}

/// Returns what a stroke would change, in the maze's own metres.
Outlines change_by(const Site& site, const Stroke& stroke) {
    const Maze& maze = site.maze;
    const float pitch = pitch_of(maze);
    if (!maze.has_cells()) {
        return cover_of(stroke, maze.walls, pitch);
    }
    // Only the layout knows which of its walls a click means.
    constexpr int side = 96;
    constexpr float step = 3.0F / side;
    const Maze after = painted(maze, stroke);
    const glm::vec2 corner = stroke.points.front() - step * side / 2.0F;
    Outlines rings = outline_pixels({side, side}, [&](glm::ivec2 pixel) {
        const glm::vec2 point = corner + (glm::vec2(pixel) + 0.5F) * step;
        return paint_at(after, nullptr, point) != paint_at(maze, nullptr, point);
    });
    for (Ring& ring : rings) {
        for (glm::vec2& point : ring) {
            point = (corner + point * step) * pitch;
        }
    }
    return rings;
}

}  // namespace

Mesh controller_mesh() {
    Mesh mesh;
    add_lathe(mesh,
              {{0.0F, 0.0F},
               {0.016F, 0.003F},
               {0.025F, 0.018F},
               {0.025F, 0.04F},
               {0.017F, 0.062F},
               {0.017F, 0.13F},
               {0.011F, 0.145F},
               {0.0F, 0.148F}},
              {96, 102, 112});
    add_lathe(
        mesh,
        {{0.0F, 0.019F}, {0.007F, 0.022F}, {0.009F, 0.029F}, {0.007F, 0.036F}, {0.0F, 0.039F}},
        selection_colour, {0.0F, 0.026F, 0.0F});
    return mesh;
}

Mesh beam_mesh(Colour colour) {
    Mesh mesh;
    add_lathe(mesh, {{0.5F, -1.0F}, {0.5F, 0.0F}}, colour);
    return mesh;
}

Mesh ring_mesh(Colour colour) {
    const auto disc = [](float diameter) {
        return thicken({{glm::vec2(0.0F)}}, diameter, Ends::round);
    };
    Mesh mesh;
    add_level_surface(mesh, unite(subtract(disc(2.0F), disc(1.6F)), disc(0.4F)), 0.0F, colour);
    return mesh;
}

Mesh knob_mesh(Colour colour) {
    Polyline profile{{0.08F, 0.0F}, {0.16F, knob_height - 1.0F}};
    for (int step = 1; step <= 8; ++step) {
        const glm::vec2 round = direction_at(static_cast<float>(step) / 16.0F);
        profile.emplace_back(round.y, knob_height - round.x);
    }
    Mesh lying;
    add_lathe(lying, profile, colour);
    Mesh mesh;
    for (Vertex vertex : lying.vertices) {
        vertex.position = {vertex.position.x, vertex.position.z, -vertex.position.y};
        // A white stem and crown show against any ground.
        const float above = vertex.position.y - knob_height;
        vertex.colour = above < -0.95F || above > 0.8F ? Colour{255, 255, 255} : colour;
        mesh.add(vertex);
    }
    mesh.indices = lying.indices;
    return mesh;
}

Mesh ellipsoid_mesh(glm::vec3 radii, Colour colour) {
    constexpr int steps = 8;
    Polyline profile;
    for (int step = 0; step <= steps; ++step) {
        const glm::vec2 round = direction_at(static_cast<float>(step) / (2 * steps));
        profile.emplace_back(round.y, -round.x);
    }
    Mesh ball;
    add_lathe(ball, profile, colour);
    Mesh mesh{.indices = ball.indices};
    for (Vertex vertex : ball.vertices) {
        vertex.position *= radii;
        mesh.add(vertex);
    }
    return mesh;
}

Mesh draped_line(const World& world, const Polyline& line, float radius, float lift,
                 Colour colour) {
    constexpr std::array<glm::vec2, 5> section{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}, {0, 1}}};
    const Polyline points = subdivided(line, std::max(length_of(line) / 400.0F, 2.0F * radius));
    Mesh mesh;
    for (std::size_t i = 0; i < points.size(); ++i) {
        const glm::vec2 along =
            points[std::min(i + 1, points.size() - 1)] - points[i - (i > 0 ? 1 : 0)];
        const glm::vec2 aside = quarter_turn(along) / (glm::length(along) + 1e-6F);
        const float height = world.surface_at(points[i]) + lift + radius;
        for (const glm::vec2& corner : section) {
            const std::uint32_t last =
                mesh.add({.position = lifted_to(points[i] + radius * corner.x * aside,
                                                height + radius * corner.y),
                          .colour = colour});
            if (i > 0 && &corner != section.data()) {
                mesh.add_quad(last - 6, last - 5, last, last - 1);
            }
        }
    }
    return mesh;
}

Mesh highlight_of(const World& world, const Toggle& toggle) {
    // It must stand clear of a hedge's leaves.
    constexpr float proud = 0.17F;
    constexpr Colour to_open{255, 130, 50, 228};
    constexpr Colour to_close{60, 190, 255, 195};
    const Site& site = *world.find(toggle.maze);
    const bool opens = toggle.stroke.paint == Paint::road;
    Outlines region = inflate(change_by(site, toggle.stroke), opens ? proud : 0.02F);
    for (Ring& ring : region) {
        ring = site.maze.placement.to_map(ring);
    }
    const float floor = world.ground().height_at({toggle.hit.x, toggle.hit.z});
    const float height = site.zoning->at(site.maze.placement.to_local(plan_of(toggle.hit))).height;
    Mesh mesh = extrude(region, floor - 0.5F, floor + height + proud, {});
    for (Vertex& vertex : mesh.vertices) {
        vertex.colour = opens ? to_open : to_close;
    }
    return mesh;
}

Mesh plinth_of(const World& world) {
    const Heightfield& ground = world.ground();
    const float side = ground.bounds().longest_side();
    const Polyline edge = subdivided(closed(ground.bounds().corners()), side / 256.0F);
    const auto top_at = [&](glm::vec2 point) { return world.surface_at(point) + 0.002F * side; };
    const float base = world.land->climate.lowest - 0.06F * side;
    Mesh mesh;
    for (const glm::vec2& point : edge) {
        mesh.add({.position = {point.x, base, point.y}, .colour = {44, 36, 30}});
        const std::uint32_t last =
            mesh.add({.position = {point.x, top_at(point), point.y}, .colour = {112, 90, 68}});
        if (&point != edge.data()) {
            mesh.add_quad(last - 3, last - 2, last, last - 1);
        }
    }
    return mesh;
}

}  // namespace wend
