#include "batches.h"

#include "wend/base/parallel.h"

namespace wend {

void Batches::add(const Mesh& mesh, const std::string& material, const glm::mat4& transform) {
    std::vector<Vertex> placed;
    placed.reserve(mesh.vertices.size());
    for (const Vertex& vertex : mesh.vertices) {
        const glm::vec3 position = transform * glm::vec4(vertex.position, 1.0F);
        placed.push_back(material.empty() ? Vertex{.position = position}
                                          : Vertex{.position = position,
                                                   .normal = glm::mat3(transform) * vertex.normal,
                                                   .colour = vertex.colour,
                                                   .uv = vertex.uv});
    }
    Mesh* batch = nullptr;
    glm::ivec2 last_square(0);
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const glm::ivec2 square = glm::floor(plan_of(placed[mesh.indices[i]].position) / side_);
        if (std::exchange(last_square, square) != square || batch == nullptr) {
            batch = &meshes_[{material, square.x, square.y}];
        }
        for (std::size_t corner = i; corner < i + 3; ++corner) {
            batch->indices.push_back(batch->add(placed[mesh.indices[corner]]));
        }
    }
}

void Batches::store_in(nlohmann::json& list, BlobStore& store) const {
    std::vector<nlohmann::json> entries(meshes_.size());
    parallel_for(static_cast<int>(entries.size()), [&](int i) {
        const auto& [key, mesh] = *std::next(meshes_.begin(), i);
        const std::string& material = std::get<0>(key);
        entries[i] = {{"role", role_},
                      {"material", material},
                      {"mesh", store.add_mesh(welded(mesh), material.empty()
                                                                ? BlobStore::Attributes::positions
                                                                : BlobStore::Attributes::all)}};
    });
    std::ranges::move(entries, std::back_inserter(list));
}

}  // namespace wend
