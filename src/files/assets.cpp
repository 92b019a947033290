#include "assets.h"

#include <QCryptographicHash>

#include "wend/files/bytes.h"
#include "wend/files/failure_place.h"
#include "wend/files/models.h"
#include "wend/files/textures.h"

namespace wend {
namespace {

constexpr std::string_view asset_prefix = "asset:";

}  // namespace

std::string AssetWriter::add(const Shared<std::string>& bytes) {
    std::string& name = names_.try_emplace(&*bytes, bytes, "").first->second.second;
    if (name.empty()) {
        const QByteArray view = QByteArray::fromRawData(bytes->data(), std::ssize(*bytes));
        name = QCryptographicHash::hash(view, QCryptographicHash::Sha256)
                   .toHex()
                   .left(24)
                   .toStdString();
        assets_[name] = view.toBase64().toStdString();
    }
    return std::string(asset_prefix) + name;
}

void AssetWriter::write_into(Json& file) && {
    if (!assets_.empty()) {
        file["assets"] = std::move(assets_);
    }
}

void AssetReader::require_inside(const JsonField& reference, const QString& path) const {
    reference.require(folder_ && is_inside(folder_->path(), path),
                      folder_ ? "a file in the theme's own folder" : "one of the assets");
}

QString AssetReader::path_of(const JsonField& reference) const {
    const QString path = QDir::cleanPath(folder_.value_or(QDir()).absoluteFilePath(
        QString::fromStdString(reference.text()).replace('\\', '/')));
    require_inside(reference, path);
    return path;
}

Shared<std::string> AssetReader::bytes_of(const JsonField& reference) {
    const std::string& name = reference.text();
    if (!files_.contains(name) && name.starts_with(asset_prefix)) {
        const std::string& base64 =
            file_["assets"][name.substr(asset_prefix.size()).c_str()].text();
        files_[name] =
            QByteArray::fromBase64(QByteArray::fromRawData(base64.data(), std::ssize(base64)))
                .toStdString();
    } else if (!files_.contains(name)) {
        files_[name] = naming_failures(reference.place(), [path = path_of(reference)] {
            return read_file(path).toStdString();
        });
    }
    return files_.at(name);
}

TextureSet AssetReader::texture_of(const JsonField& field) {
    if (field.is_text()) {
        const QString path = path_of(field);
        for (const auto& [kind, beside] : texture_files_beside(path)) {
            require_inside(field, beside);
        }
        return naming_failures(field.place(), [&] { return read_texture(path); });
    }
    const std::string name = field.has("name") ? field["name"].text() : field["colour"].text();
    std::map<MapKind, Shared<std::string>> files;
    for (std::size_t kind = 0; kind < map_kind_names.size(); ++kind) {
        if (const std::string key(map_kind_names.at(kind)); kind == 0 || field.has(key.c_str())) {
            files[static_cast<MapKind>(kind)] = bytes_of(field[key.c_str()]);
        }
    }
    if (const auto twin = std::ranges::find(textures_, files, &TextureSet::files);
        twin != textures_.end()) {
        return {name, files, twin->maps};
    }
    return textures_.emplace_back(
        naming_failures(field.place(), [&] { return wend::texture_of(name, files); }));
}

Json json_of(const TextureSet& texture, AssetWriter& assets) {
    Json object{{"name", texture.name}};
    for (const auto& [kind, bytes] : texture.files) {
        object[std::string(map_kind_names.at(static_cast<std::size_t>(kind)))] = assets.add(bytes);
    }
    return object;
}

PropSource AssetReader::model_of(const JsonField& field) {
    if (field.is_text() && (!folder_ || !is_model_file(QString::fromStdString(field.text())))) {
        return static_cast<BuiltinProp>(field.choice(builtin_prop_names));
    }
    if (field.is_text()) {
        return naming_failures(field.place(), [path = path_of(field)] { return read_model(path); });
    }
    ImportedModel model{field["name"].text(), bytes_of(field["file"])};
    for (const auto& [uri, reference] : field.object_of("beside").members()) {
        model.beside[uri] = bytes_of(reference);
    }
    if (const auto twin = std::ranges::find(models_, model); twin != models_.end()) {
        return *twin;
    }
    return models_.emplace_back(naming_failures(field.place(), [&] { return decoded(model); }));
}

Json json_of(const PropSource& source, AssetWriter& assets) {
    const auto* const model = std::get_if<ImportedModel>(&source);
    if (model == nullptr) {
        return name_of(source);
    }
    Json object{{"name", model->name}, {"file", assets.add(model->file)}};
    for (const auto& [uri, bytes] : model->beside) {
        object["beside"][uri] = assets.add(bytes);
    }
    return object;
}

}  // namespace wend
