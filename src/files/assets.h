#pragma once

#include <QDir>
#include <map>

#include "wend/materials/finish.h"
#include "wend/project/kinds/prop.h"

#include "json_field.h"

namespace wend {

// An artist's files are kept under the key "assets", each once, and are named by their hashes.

class AssetWriter {
public:
    /// Returns the text that refers to the file.
    std::string add(const Shared<std::string>& bytes);

    /// Gives `file` its key "assets", if there are any.
    void write_into(Json& file) &&;

private:
    Json assets_ = Json::object();
    /// Each file is hashed once, however many copies of a prop use it.
    std::map<const std::string*, std::pair<Shared<std::string>, std::string>> names_;
};

class AssetReader {
public:
    /// With a `folder`, a reference may also name a file in it or below it.
    explicit AssetReader(JsonField file, std::optional<QDir> folder = {})
        : file_(std::move(file)), folder_(std::move(folder)) {}

    [[nodiscard]] Shared<std::string> bytes_of(const JsonField& reference);

    /// The field is an object that refers to each map, or else the name of a file in the folder.
    [[nodiscard]] TextureSet texture_of(const JsonField& field);
    /// The field names a built-in model or a file in the folder, or refers to the files of a model.
    [[nodiscard]] PropSource model_of(const JsonField& field);

private:
    /// Throws a Failure if `path` leads out of the folder, even through a link.
    void require_inside(const JsonField& reference, const QString& path) const;
    [[nodiscard]] QString path_of(const JsonField& reference) const;

    JsonField file_;
    std::optional<QDir> folder_;
    std::map<std::string, Shared<std::string>> files_;
    std::vector<TextureSet> textures_;
    std::vector<ImportedModel> models_;
};

[[nodiscard]] Json json_of(const TextureSet& texture, AssetWriter& assets);

[[nodiscard]] Json json_of(const PropSource& source, AssetWriter& assets);

}  // namespace wend
