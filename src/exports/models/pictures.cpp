#include "models/pictures.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

#include "wend/files/pictures.h"

namespace wend {

Skin skin_of(const Finish& finish) {
    Skin skin;
    if (finish.kind == Finish::Kind::cutout) {
        skin.colour = {finish.name + ".png", png_of(image_with_alpha_of(finish.picture))};
    } else if (!finish.picture.empty()) {
        skin.colour = {finish.name + ".jpg", jpeg_of(image_of(finish.picture))};
    }
    if (!finish.normals.empty()) {
        skin.normals = {finish.name + "_normals.jpg", jpeg_of(image_of(finish.normals))};
    }
    return skin;
}

std::vector<Skin> skins_of(const Model& model, const Task& task) {
    std::vector<Skin> skins;
    for (const Finish& finish : model.finishes) {
        task.report("textures",
                    static_cast<float>(skins.size()) / static_cast<float>(model.finishes.size()));
        skins.push_back(skin_of(finish));
    }
    return skins;
}

Companions::Companions(const QString& model_path)
    : path_(model_path), stem_(QFileInfo(model_path).completeBaseName()) {
    static const QRegularExpression awkward(R"([^\w.-])",
                                            QRegularExpression::UseUnicodePropertiesOption);
    stem_.replace(awkward, "_");
}

std::string Companions::add(const std::string& ending, QByteArray bytes) {
    const QString name = stem_ + QString::fromStdString(ending);
    files_.push_back({QFileInfo(path_).dir().filePath(name), std::move(bytes)});
    return name.toStdString();
}

std::vector<FileContents> Companions::with(QByteArray model) && {
    files_.push_back({path_, std::move(model)});
    return std::move(files_);
}

}  // namespace wend
