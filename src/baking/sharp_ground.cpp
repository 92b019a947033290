#include "sharp_ground.h"

#include <algorithm>

namespace wend {

float SharpGround::reach_on(const Heightfield& ground) {
    return std::max(18.0F, 2.0F * ground.spacing);
}

SharpGround::SharpGround(const World& world)
    : world_(world),
      blender_(*world.land, world.materials(), world.ground().spacing),
      is_near_(world.ground().heights.size()) {
    for (const Plot& plot : world.land->inputs.plots) {
        for_each_sample_near(world.ground(), plot.outline, reach_on(world.ground()),
                             [&](glm::ivec2 sample, float) { is_near_[sample] = 1; });
    }
}

std::optional<GroundRole> SharpGround::role_of(const std::vector<Vertex>& face) const {
    const auto is_near = [&](const Vertex& corner) {
        return is_near_[world_.ground().sample_at(plan_of(corner.position))] != 0;
    };
    if (!std::ranges::all_of(face, is_near)) {
        return std::nullopt;
    }
    const GroundWeights weights = blender_.maps().weights_at(
        plan_of(face[0].position + face[1].position + face[2].position) / 3.0F);
    return static_cast<GroundRole>(std::ranges::max_element(weights) - weights.begin());
}

std::vector<Model::Piece> SharpGround::pieces_of(Model& model, const Mesh& ground,
                                                 std::size_t distant) const {
    std::map<std::optional<GroundRole>, Mesh> meshes;
    for (std::size_t i = 0; i < ground.indices.size(); i += 3) {
        const std::vector<Vertex> face = ground.face_at(i);
        meshes[role_of(face)].add_face(face);
    }
    std::vector<Model::Piece> pieces;
    for (auto& [role, mesh] : meshes) {
        if (!role) {
            pieces.push_back({std::move(mesh), distant});
            continue;
        }
        // A vertex's colour can only darken, so the maps are made lighter than they need be.
        Material material = world_.materials()[*role];
        const glm::vec3 mean = mean_colour_of(material);
        material.tint *= std::clamp(0.6F / std::max({mean.r, mean.g, mean.b}), 1.0F, 1.6F);
        material.name =
            fmt::format("ground_{}", ground_role_names.at(static_cast<std::size_t>(*role)));
        material.mapping = Mapping::top_down;
        for (Vertex& vertex : mesh.vertices) {
            vertex.uv = plan_of(vertex.position) / material.size;
            vertex.colour =
                srgb_of(blender_.albedo_at(plan_of(vertex.position)) / mean_colour_of(material));
        }
        pieces.push_back({std::move(mesh), model.add_material(material), true});
    }
    return pieces;
}

}  // namespace wend
