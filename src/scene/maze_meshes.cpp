#include "wend/scene/maze_meshes.h"

#include <algorithm>
#include <cmath>

#include "wend/base/parallel.h"
#include "wend/footprint/shapes.h"

#include "tessellation.h"

namespace wend {
namespace {

constexpr float chunk_side = 32.0F;

// Heights of the things that lie on the floor, far enough apart not to flicker from the air.
constexpr float gravel_height = 0.03F;
constexpr float mark_height = 0.06F;
constexpr float guide_height = 0.1F;

/// Faces that meet at less than this (a cosine) are shaded as one curve.
constexpr float smooth_bend = 0.8F;

void add_sides(Mesh& mesh, const Ring& ring, float height, Colour colour) {
    const std::size_t count = ring.size();
    const auto outward = [&](std::size_t edge) {
        return -quarter_turn(glm::normalize(ring[(edge + 1) % count] - ring[edge % count]));
    };
    for (std::size_t edge = count; edge < 2 * count; ++edge) {
        const auto add_upright = [&](std::size_t corner, std::size_t next_edge) {
            glm::vec2 normal = outward(edge);
            // The longer face has the greater say, so that a rounded end leaves a long wall flat.
            if (glm::dot(normal, outward(next_edge)) > smooth_bend) {
                normal = -quarter_turn(
                    glm::normalize(ring[(corner + 1) % count] - ring[(corner - 1) % count]));
            }
            const glm::vec2 point = ring[corner % count];
            mesh.add({{point.x, 0.0F, point.y}, {normal.x, 0.0F, normal.y}, colour});
            return mesh.add({{point.x, height, point.y}, {normal.x, 0.0F, normal.y}, colour});
        };
        const std::uint32_t from = add_upright(edge, edge - 1);
        const std::uint32_t to = add_upright(edge + 1, edge + 1);
        mesh.add_quad(from - 1, from, to, to - 1);
    }
}

Mesh extrude(const Outlines& region, float height, Colour colour) {
    Mesh mesh;
    for (const Ring& ring : region) {
        add_sides(mesh, ring, height, colour);
    }
    add_level_surface(mesh, region, height, colour);
    return mesh;
}

/// An earthwork's side: a bank that sweeps out into the path, and rounds off at the top.
void add_banks(Mesh& mesh, const Ring& ring, const WallSettings& walls, Colour colour) {
    struct Course {
        float height;  ///< A share of the wall's,
        float flare;   ///< and of the farthest that it spreads.
        float upward;  ///< Of its normal.
    };
    constexpr std::array<Course, 5> profile{{{0.0F, 1.0F, 0.9F},
                                             {0.1F, 0.62F, 0.5F},
                                             {0.45F, 0.36F, 0.2F},
                                             {0.92F, 0.16F, 0.3F},
                                             {1.0F, 0.0F, 0.95F}}};
    const float spread = std::min(0.28F * walls.corridor, 0.5F * walls.height);
    const std::size_t count = ring.size();
    const auto outward = [&](std::size_t edge) {
        return -quarter_turn(glm::normalize(ring[(edge + 1) % count] - ring[edge % count]));
    };
    for (std::size_t edge = count; edge < 2 * count; ++edge) {
        const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
        for (const std::size_t corner : {edge, edge + 1}) {
            const glm::vec2 sum = outward(corner - 1) + outward(corner);
            const glm::vec2 mitre = 2.0F * sum / std::max(glm::dot(sum, sum), 1.0F);
            const bool curves = glm::dot(outward(corner - 1), outward(corner)) > smooth_bend;
            const glm::vec2 facing = curves ? glm::normalize(sum) : outward(edge);
            for (const auto& [height, flare, upward] : profile) {
                const glm::vec2 point = ring[corner % count] + mitre * flare * spread;
                const glm::vec2 level = facing * std::sqrt(1.0F - upward * upward);
                mesh.add({{point.x, height * walls.height, point.y},
                          {level.x, upward, level.y},
                          colour});
            }
        }
        constexpr auto courses = static_cast<std::uint32_t>(profile.size());
        for (std::uint32_t low = first; low + 1 < first + courses; ++low) {
            mesh.add_quad(low, low + 1, low + courses + 1, low + courses);
        }
    }
}

Mesh mesh_walls(const Outlines& region, const WallSettings& walls) {
    const Colour colour = colour_of(walls.style);
    if (walls.style != WallStyle::earthwork) {
        return extrude(region, walls.height, colour);
    }
    Mesh mesh;
    for (const Ring& ring : region) {
        add_banks(mesh, ring, walls, colour);
    }
    add_level_surface(mesh, region, walls.height, colour);
    return mesh;
}

/// A strip along `line`, with a square at each bend. Cheap enough for a route of any length.
Mesh ribbon(const Polyline& line, float width, float height, Colour colour) {
    Mesh mesh;
    for (std::size_t i = 1; i < line.size(); ++i) {
        if (line[i] == line[i - 1]) {
            continue;
        }
        const glm::vec2 along = glm::normalize(line[i] - line[i - 1]) * width / 2.0F;
        const glm::vec2 right = quarter_turn(along);
        std::uint32_t last = 0;
        for (const glm::vec2 corner : {line[i - 1] - along + right, line[i] + along + right,
                                       line[i] + along - right, line[i - 1] - along - right}) {
            last = mesh.add({.position = {corner.x, height, corner.y}, .colour = colour});
        }
        mesh.add_quad(last - 3, last - 2, last - 1, last);
    }
    return mesh;
}

}  // namespace

Colour colour_of(WallStyle style) {
    constexpr std::array<Colour, 3> colours{{{58, 104, 48}, {158, 152, 140}, {108, 134, 66}}};
    return colours.at(static_cast<std::size_t>(style));
}

std::vector<Part> mesh_maze(const Footprint& footprint, const WallSettings& walls) {
    const std::vector<Outlines> tiles = tiles_of(footprint.walls(), chunk_side);
    std::vector<Mesh> chunks(tiles.size());
    parallel_for(static_cast<int>(tiles.size()),
                 [&](int i) { chunks[i] = mesh_walls(tiles[i], walls); });

    constexpr std::array materials{Material::hedge, Material::stone, Material::earthwork};
    std::vector<Part> parts;
    for (Mesh& chunk : chunks) {
        add_part(parts, std::move(chunk), materials.at(static_cast<std::size_t>(walls.style)));
    }
    add_part(parts, extrude(footprint.ground(), gravel_height, gravel_colour), Material::gravel);
    return parts;
}

std::vector<Part> mesh_marks(const Footprint& footprint, const Survey& survey,
                             const WallSettings& walls) {
    std::vector<Part> parts;
    for (const auto& [place, colour] :
         {std::pair(survey.start, start_colour), {survey.goal, goal_colour}}) {
        if (place) {
            const Outlines disc = thicken({{*place}}, 0.45F * walls.corridor, Ends::round);
            add_part(parts, extrude(disc, mark_height, colour), Material::paint);
        }
    }
    add_part(parts, ribbon(survey.route, 0.2F * walls.corridor, guide_height, solution_colour),
             Material::guide, Layer::solution);
    // From the air the walls hide the floor. Paint, unlike a guide, has no underside to roof over
    // a walker.
    add_part(
        parts,
        ribbon(survey.route, 0.3F * walls.corridor, walls.height + guide_height, solution_colour),
        Material::paint, Layer::solution);

    const float line = std::clamp(footprint.bounds().longest_side() / 120.0F, 0.25F, 2.0F);
    for (const Ring& ring : inflate(footprint.ground(), 1.0F + line)) {
        add_part(parts, ribbon(closed(ring), line, guide_height, selection_colour), Material::guide,
                 Layer::selection);
    }
    return parts;
}

}  // namespace wend
