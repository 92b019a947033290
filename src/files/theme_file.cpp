#include <QFileInfo>

#include <fmt/ranges.h>

#include "wend/files/bytes.h"
#include "wend/files/failure_place.h"
#include "wend/files/themes.h"

#include "foreign_keys.h"
#include "theme_json.h"

namespace wend {
namespace {

constexpr std::string_view theme_format_name = "wendscape-theme";
constexpr int theme_format_version = 1;

Theme read_theme_file(const QByteArray& bytes, const QFileInfo& source) {
    Json json = parse_json(bytes, phrase("theme"), "\"");
    if (!json.is_object() || json.value("format", Json(theme_format_name)) != theme_format_name) {
        throw bad_input("this is not a Wendscape theme.");
    }
    json.emplace("name", source.completeBaseName().toStdString());
    KnownValues known;
    const JsonField file(json, known);
    if (file.has("format")) {
        std::ignore = file["format"];
    }
    if (file.has("version") &&
        file["version"].count(1, std::numeric_limits<int>::max()) > theme_format_version) {
        throw bad_input("a newer Wendscape saved this theme, so update Wendscape.");
    }
    AssetReader assets(file, source.dir());
    Theme theme = read_theme(file, assets);

    // A key that is misspelt would otherwise do nothing, and say nothing. An asset may go unused.
    for (const ForeignKey& key : foreign_keys_of(json, known)) {
        if (!key.pointer.starts_with("/assets")) {
            throw bad_input(
                "{} means nothing in a theme, so check its spelling.",
                QString::fromStdString(key.pointer).mid(1).replace('/', '.').toStdString());
        }
    }
    return theme;
}

}  // namespace

Theme open_theme(const QString& name) {
    const bool is_builtin = std::ranges::count(builtin_theme_names, name.toStdString()) > 0;
    if (!is_builtin && !name.contains('.') && !QFileInfo(name).isFile()) {
        throw bad_input("\"{}\" is neither a file nor one of the themes {}.", name.toStdString(),
                        fmt::to_string(fmt::join(builtin_theme_names, ", ")));
    }
    const QFileInfo source(is_builtin ? ":/themes/" + name + ".json" : name);
    const QByteArray bytes = read_file(source.filePath());
    return naming_failures(name.toStdString(), [&] { return read_theme_file(bytes, source); });
}

QByteArray encode_theme(const Theme& theme) {
    AssetWriter assets;
    Json file{{"format", theme_format_name}, {"version", theme_format_version}};
    file.update(json_of(theme, assets));
    std::move(assets).write_into(file);
    return encode_json(file);
}

}  // namespace wend
