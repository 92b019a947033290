#pragma once

#include <tuple>

#include <glm/mat3x2.hpp>

#include "wend/materials/material.h"

#include "gltf_file.h"

namespace wend {

/// A material has one set of coordinates for all its maps, which is that of the first that it has.
struct GltfMaterial {
    std::shared_ptr<const Material> material;
    int uv_set = 0;
    glm::mat3x2 uv_transform{1.0F};
};

/// Reads each material when it is first asked for.
class GltfMaterials {
public:
    explicit GltfMaterials(GltfFile& file) : file_(file) {}

    [[nodiscard]] const GltfMaterial& of(const JsonField& primitive);

private:
    [[nodiscard]] GltfMaterial read(const JsonField& field);
    /// Returns the index of the image that `object[key]` shows, or -1 if there is none or its
    /// coordinates are not those of `material`.
    [[nodiscard]] int image_of(const JsonField& object, const char* key,
                               const GltfMaterial& material);
    /// Decodes an image. The picture is empty if `image` is -1.
    [[nodiscard]] Picture picture_of(int image);

    GltfFile& file_;
    std::map<int, GltfMaterial> materials_;
    /// The key is the four images, the alpha cutoff, and whether the material is metallic.
    std::map<std::tuple<std::array<int, 4>, float, bool>, SharedMaps> maps_;
    std::int64_t pixels_ = 0;  ///< All that have been decoded.
};

}  // namespace wend
