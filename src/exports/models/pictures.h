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

/// The files that lie beside a model, and whose names begin with a plain form of its own.
class Companions {
public:
    explicit Companions(const QString& model_path);

    /// Returns the name to refer to it by, which has no character that a format takes amiss.
    std::string add(const std::string& ending, QByteArray bytes);

    /// Returns all the files, with the model itself last.
    [[nodiscard]] std::vector<FileContents> with(QByteArray model) &&;

private:
    QString path_;
    QString stem_;
    std::vector<FileContents> files_;
};

}  // namespace wend
