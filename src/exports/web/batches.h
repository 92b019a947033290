#pragma once

#include "blob_store.h"

namespace wend {

/// Gathers meshes into one for each material and square of the map, which the viewer draws, culls
/// and is sent as a whole.
class Batches {
public:
    /// `role` is one of those in manifest.ts.
    Batches(std::string role, float side) : role_(std::move(role)), side_(side) {}

    /// Each triangle goes to the square that holds its first corner. One with no material has only
    /// positions.
    void add(const Mesh& mesh, const std::string& material,
             const glm::mat4& transform = glm::mat4(1.0F));

    void store_in(nlohmann::json& list, BlobStore& store) const;

private:
    std::string role_;
    float side_;
    std::map<std::tuple<std::string, int, int>, Mesh> meshes_;
};

}  // namespace wend
