#include "wend/scene/tessellation.h"
#include "wend/scene/waters.h"

#include "landmarks.h"
#include "pieces.h"

namespace wend {
namespace {

/// Joins each row of level squares into one, or a lake would be as heavy as the ground.
Mesh with_level_squares_joined(const Mesh& water) {
    Mesh joined;
    std::vector<Vertex> row;  // It runs counter-clockwise from its south-west corner.
    const auto is_level = [](const std::vector<Vertex>& face) {
        return std::ranges::all_of(face, [&](const Vertex& corner) {
            return corner.position.y == face.front().position.y;
        });
    };
    for (std::size_t i = 0; i < water.indices.size(); i += 6) {
        std::vector<Vertex> square = water.face_at(i);
        square.push_back(water.face_at(i + 3).back());
        if (!row.empty() && row[1].position == square[0].position && is_level(row) &&
            is_level(square)) {
            row[1] = square[1];
            row[2] = square[2];
        } else {
            joined.add_face(std::exchange(row, square));
        }
    }
    joined.add_face(row);
    return joined;
}

}  // namespace

void add_water(Model& model, const World& world) {
    const auto add = [&](const char* name, Mesh mesh, MaterialId material) {
        // The water has no depth of its own, since the ground's picture is tinted by it.
        model.add({.name = name, .is_solid = material == MaterialId::ice_sheet},
                  {piece_of(model, std::move(mesh), world.materials()[material])});
    };
    Mesh sea;
    if (const std::optional<float> level = world.water().sea_level;
        level && std::ranges::min(world.ground().heights.values()) < *level) {
        add_level_surface(sea, {world.ground().bounds().corners()}, *level, {});
    }
    add("sea", std::move(sea), MaterialId::water);
    Mesh fresh;
    for (const Part& part : mesh_fresh_water(*world.land)) {
        fresh.append(with_level_squares_joined(*part.mesh));
    }
    add("rivers_and_lakes", std::move(fresh), fresh_water_of(*world.land));
}

}  // namespace wend
