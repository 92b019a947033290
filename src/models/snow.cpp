#include "wend/materials/table.h"
#include "wend/models/mesh.h"

namespace wend {
namespace {

bool holds_snow(const std::vector<Vertex>& face) {
    constexpr float least_upward = 0.55F;
    constexpr int least_daylight = 200;
    return (face[0].normal + face[1].normal + face[2].normal).y > 3.0F * least_upward &&
           face[0].colour.a > least_daylight;
}

}  // namespace

void lay_snow(MaterialMeshes& meshes) {
    Mesh snow;
    for (auto& [id, mesh] : meshes) {
        const Material& material = (*builtin_materials())[id];
        if (material.is_cutout || !material.casts_shadow || id == MaterialId::packed_snow) {
            continue;
        }
        std::vector<std::uint32_t> bare;
        for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
            if (std::vector<Vertex> face = mesh.face_at(i); holds_snow(face)) {
                for (Vertex& corner : face) {
                    corner.colour = {255, 255, 255, corner.colour.a};
                }
                snow.add_face(face);
            } else {
                bare.insert(bare.end(), &mesh.indices[i], &mesh.indices[i] + 3);
            }
        }
        mesh.indices = std::move(bare);
    }
    meshes[MaterialId::packed_snow].append(snow);
}

}  // namespace wend
