#pragma once

#include "wend/baking/model.h"
#include "wend/files/bytes.h"

namespace wend {

/// A material's maps as files. A file has no bytes if the material has no such map.
struct TextureFiles {
    struct File {
        std::string name;  ///< It includes the extension.
        QByteArray bytes;

        [[nodiscard]] bool is_png() const { return name.ends_with(".png"); }
    };

    File colour;  ///< The tint is multiplied into it.
    File normals;
    File occlusion_roughness;
};

/// This is the colour that a format states beside the maps, in linear light.
[[nodiscard]] glm::vec3 colour_factor_of(const Material& material);

[[nodiscard]] TextureFiles texture_files_of(const Material& material);
[[nodiscard]] std::vector<TextureFiles> texture_files_of(const Model& model, const Task& task);

}  // namespace wend
