#include "models/texture_files.h"

#include "wend/base/parallel.h"
#include "wend/files/pictures.h"

namespace wend {

glm::vec3 colour_factor_of(const Material& material) {
    return material.maps->colour.empty() ? glm::min(material.tint, 1.0F) : glm::vec3(1.0F);
}

TextureFiles texture_files_of(const Material& material) {
    const auto jpeg = [&](const char* ending, const Picture& picture) {
        return picture.empty()
                   ? TextureFiles::File{}
                   : TextureFiles::File{material.name + ending, jpeg_of(image_of(picture))};
    };
    const auto colour_file = [&](const Picture& picture) {
        return material.is_cutout ? TextureFiles::File{material.name + ".png",
                                                       png_of(image_with_alpha_of(picture))}
                                  : jpeg(".jpg", picture);
    };
    // The ground's picture has no tint, and is too large to copy for nothing.
    return {.colour = material.tint == glm::vec3(1.0F) ? colour_file(material.maps->colour)
                                                       : colour_file(tinted_colour_of(material)),
            .normals = jpeg("_normals.jpg", material.maps->normals),
            .occlusion_roughness =
                jpeg("_occlusion_roughness.jpg", material.maps->occlusion_roughness)};
}

std::vector<TextureFiles> texture_files_of(const Model& model, const Task& task) {
    std::vector<TextureFiles> files(model.materials.size());
    task.report("textures");
    parallel_for(static_cast<int>(files.size()),
                 [&](int i) { files[i] = texture_files_of(model.materials[i]); });
    task.report("textures", 1.0F);
    return files;
}

}  // namespace wend
