#pragma once

#include "wend/baking/model.h"
#include "wend/files/bytes.h"

namespace wend {

/// A finish's pictures as files. Either has no bytes if the finish has no such picture.
struct Skin {
    struct File {
        std::string name;  ///< With its extension.
        QByteArray bytes;

        [[nodiscard]] bool is_png() const { return name.ends_with(".png"); }
    };

    File colour;
    File normals;
};

[[nodiscard]] Skin skin_of(const Finish& finish);
[[nodiscard]] std::vector<Skin> skins_of(const Model& model, const Task& task);

/// The files that lie beside a model, and whose names begin with a plain form of its own.
class Companions {
public:
    explicit Companions(const QString& model_path);

    /// Returns the name to refer to it by, which has no character that a format takes amiss.
    std::string add(const std::string& ending, QByteArray bytes);

    /// With the model itself last.
    [[nodiscard]] std::vector<FileContents> with(QByteArray model) &&;

private:
    QString path_;
    QString stem_;
    std::vector<FileContents> files_;
};

}  // namespace wend
