#include "wend/scene/maze_meshes.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "wend/base/parallel.h"
#include "wend/footprint/shapes.h"
#include "wend/footprint/tiles.h"
#include "wend/footprint/wall_style.h"
#include "wend/materials/srgb.h"
#include "wend/models/solids.h"
#include "wend/scene/draping.h"
#include "wend/scene/wall_meshes.h"

#include "mazes/footbridge_meshes.h"
#include "mazes/wall_parts.h"

namespace wend {
namespace {

constexpr float gravel_height = 0.03F;

void add_parts(std::vector<Part>& parts, MaterialMeshes meshes, MazeRole role, const Theme& theme,
               const Bounds& chunk = {}) {
    if (theme.is_snowy) {
        lay_snow(meshes);
    }
    const std::size_t first = parts.size();
    for (auto& [material, mesh] : meshes) {
        add_part(parts, std::move(mesh), material);
    }
    for (Part& part : std::span(parts).subspan(first)) {
        part.role = role;
        part.chunk = chunk;
    }
}

std::vector<Part> with_own_materials(std::vector<Part> parts, const World& world,
                                     const Site& site) {
    const Substitutes substitutes = world.look->substitutes_of(site.maze.id);
    for (Part& part : parts) {
        part.material =
            substitutes.contains(part.material) ? substitutes.at(part.material) : part.material;
    }
    return parts;
}

}  // namespace

Colour colour_of(WallStyle style) {
    return traits_of(style).plan_colour;
}

WallDetail detail_for(const Footprint& footprint) {
    // A grid of 55 × 55 cells has nearly this many metres of face.
    constexpr float longest = 16'000.0F;
    float length = 0.0F;
    for (auto ring = footprint.walls().begin();
         ring != footprint.walls().end() && length <= longest; ++ring) {
        length += length_of(*ring);
    }
    return length <= longest ? WallDetail::full : WallDetail::plain;
}

std::vector<Part> mesh_chunks(const Footprint& footprint, const WallZoning& zoning,
                              const Theme& theme, const std::optional<Bounds>& wanted) {
    const WallDetail detail = detail_for(footprint);
    const std::vector<Tile> tiles = tiles_of(footprint.walls(), chunk_side, wanted);
    std::vector<std::vector<Part>> chunks(tiles.size());
    parallel_for(static_cast<int>(tiles.size()), [&](int i) {
        MaterialMeshes solid;
        MaterialMeshes loose;
        for (const WallZone& zone : zoning.zones_of(tiles[i].region)) {
            const WallShape shape(footprint, zone, detail);
            add_wall_bands(solid, shape);
            if (detail == WallDetail::full) {
                add_wall_trim(solid, shape);
                add_wall_growth(loose, shape, theme.dressing);
            }
        }
        add_parts(chunks[i], std::move(solid), MazeRole::walls, theme, tiles[i].square);
        add_parts(chunks[i], std::move(loose), MazeRole::growth, theme, tiles[i].square);
    });
    std::vector<Part> parts;
    for (std::vector<Part>& chunk : chunks) {
        std::ranges::move(chunk, std::back_inserter(parts));
    }
    return parts;
}

std::vector<Part> on_the_ground(std::vector<Part> parts, const Site& site) {
    if (site.draped_on) {
        const Heightfield& ground = (*site.draped_on)->ground;
        parallel_for(static_cast<int>(parts.size()), [&](int i) {
            parts[i].mesh = std::make_shared<const Mesh>(
                draped(*parts[i].mesh, site.maze.placement, site.level, ground));
        });
    }
    return parts;
}

Outlines river_beds_in(const World& world, const Site& site) {
    Outlines beds;
    for (const Stream& stream : world.streams) {
        const std::vector<River::Point>& points = stream.river->points;
        std::vector<Polyline> reaches;
        float width = 0.0F;
        for (std::size_t i = 1; i < points.size(); ++i) {
            const float carved = points[i].carved_width(stream.spacing);
            if (const glm::vec2 local = site.frame.to_local(points[i].at);
                site.footprint->bounds().grown(carved).contains(local)) {
                reaches.push_back({site.frame.to_local(points[i - 1].at), local});
                width = std::max(width, carved);
            }
        }
        if (!reaches.empty()) {
            beds = unite(beds, thicken(reaches, width + stream.spacing, Ends::round));
        }
    }
    return beds;
}

std::vector<Part> floor_of(const World& world, const Site& site) {
    // Its edge stops short of the outer wall's face, or the two would flicker.
    Outlines paved = inflate(site.footprint->ground(), -0.02F);
    if (const Outlines wet = river_beds_in(world, site); !wet.empty()) {
        paved = subtract(paved, wet);
    }
    Mesh floor = extrude(paved, 0.0F, gravel_height, untinted);
    std::vector<Part> parts;
    add_parts(parts, {{MaterialId::floor, std::move(floor)}}, MazeRole::floor,
              *world.project.theme);
    return on_the_ground(with_own_materials(std::move(parts), world, site), site);
}

std::vector<Part> walls_of(const World& world, const Site& site,
                           const std::optional<Bounds>& wanted) {
    return on_the_ground(
        with_own_materials(mesh_chunks(*site.footprint, *site.zoning, *world.project.theme, wanted),
                           world, site),
        site);
}

std::vector<Part> verge_of(const World& world, const Site& site) {
    std::vector<Part> parts;
    // The verge of a large maze is cut into squares, so that each can be culled and lit by itself.
    std::map<std::pair<float, float>, MaterialMeshes> squares;
    for (const auto& [material, mesh] : mesh_verge(world, site)) {
        for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
            const std::vector<Vertex> face = mesh.face_at(i);
            const glm::vec2 square =
                glm::trunc(plan_of(face.front().position) / (1.5F * chunk_side));
            squares[{square.x, square.y}][material].add_face(face);
        }
    }
    for (auto& [square, meshes] : squares) {
        for (auto& [material, mesh] : meshes) {
            mesh = welded(mesh);
        }
        add_parts(parts, std::move(meshes), MazeRole::verge, *world.project.theme);
    }
    return parts;
}

std::vector<Part> footbridges_of(const World& world, const Site& site) {
    std::map<std::pair<float, float>, MaterialMeshes> squares;
    for (const Footbridge& bridge : site.bridges->all()) {
        const glm::vec2 square = glm::trunc(bridge.centre / chunk_side);
        add_footbridge(squares[{square.x, square.y}], bridge, site.zoning->at(bridge.centre).style);
    }
    std::vector<Part> parts;
    for (auto& [square, meshes] : squares) {
        add_parts(parts, std::move(meshes), MazeRole::footbridges, *world.project.theme);
    }
    return on_the_ground(with_own_materials(std::move(parts), world, site), site);
}

}  // namespace wend
