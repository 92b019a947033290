#include <fmt/core.h>

#include "wend/scene/clipping.h"
#include "wend/scene/road_meshes.h"

#include "hulls.h"
#include "landmarks.h"
#include "pieces.h"

namespace wend {
namespace {

/// Returns the lines that the renderer draws on `asphalt`, as strips that lie just above it.
Mesh lines_on(const Mesh& asphalt) {
    constexpr float half_width = glsl::line_half_width;
    constexpr float period = glsl::dash_period;
    const auto band = [](const std::vector<Vertex>& face, int axis, float middle, float half) {
        return clipped(clipped(face, [&](const Vertex& at) { return half + at.uv[axis] - middle; }),
                       [&](const Vertex& at) { return half - at.uv[axis] + middle; });
    };
    Mesh lines;
    for (std::size_t i = 0; i < asphalt.indices.size(); i += 3) {
        std::vector<Vertex> face = asphalt.face_at(i);
        for (Vertex& vertex : face) {
            vertex.position.y += 0.012F;
        }
        lines.add_face(band(face, 1, -glsl::solid_line_offset, half_width));
        lines.add_face(band(face, 1, glsl::solid_line_offset, half_width));
        const float dash = period * (std::floor(face.front().uv.x / period) + 0.5F);
        lines.add_face(band(band(face, 1, 0.0F, half_width), 0, dash, glsl::dash_half_length));
    }
    return lines;
}

}  // namespace

void add_road(Model& model, const BuiltRoad& road, const World& world, Hulls hulls) {
    const Roadworks& works = **world.land->roadworks;
    const MaterialTable& materials = world.materials();
    constexpr std::array<std::string_view, 3> names{"surface", "bridges", "tunnels"};
    std::map<Structure, MaterialMeshes> structures;
    for (const Roadway& way : road.ways) {
        mesh_way(way, works, [&](Structure structure, std::size_t) -> MaterialMeshes& {
            return structures[structure];
        });
    }
    const std::size_t group = model.add({.name = road.name});
    for (auto& [structure, meshes] : structures) {
        if (world.project.theme->is_snowy) {
            lay_snow(meshes);
        }
        std::vector<Model::Piece> pieces;
        for (auto& [material, mesh] : meshes) {
            if (materials[material].has_road_lines) {
                pieces.push_back(
                    piece_of(model, lines_on(mesh), materials[MaterialId::road_lines]));
            }
            pieces.push_back(piece_of(model, std::move(mesh), materials[material]));
        }
        model.add(
            {.name = fmt::format("{}_{}", road.name, names.at(static_cast<std::size_t>(structure))),
             .parent = group,
             .is_solid = true},
            std::move(pieces));
        if (hulls == Hulls::convex && structure != Structure::surface) {
            std::vector<Mesh> prisms;
            for (const Roadway& way : road.ways) {
                std::ranges::move(hulls_along(way, structure), std::back_inserter(prisms));
            }
            add_hulls(model, std::move(prisms));
        }
    }
}

}  // namespace wend
