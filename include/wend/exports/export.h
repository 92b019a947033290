#pragma once

#include <QStringList>

#include "wend/baking/model.h"
#include "wend/exports/print.h"

namespace wend {

enum class Target : std::uint8_t {
    glb,
    obj,
    vrml,
    unity,
    unreal,
    godot,
    heightmap,
    plan,
    features,
    geo,
    web
};
inline constexpr std::array<std::string_view, 11> target_names{
    "glb",       "obj",  "vrml",     "unity", "unreal", "godot",
    "heightmap", "plan", "features", "geo",   "web"};

/// Returns the extensions that the target's file may have. There are none if it is a folder.
[[nodiscard]] QStringList extensions_of(Target target);

/// What to make of a whole project, and where.
struct Export {
    Target target = Target::glb;
    QString path;
    ModelSettings model;
    PrintSettings print;
    bool close_up = false;
    bool playable = false;
    QString origin;  ///< A latitude and longitude as typed, for a map that has none of its own.
};

/// Returns the settings that apply to the order's target.
[[nodiscard]] Settings settings_of(Export& order);

/// Throws a Failure if the destination cannot be written, so that no time is spent on the export.
void check_destination(const Export& order);

/// What an export tells the user when it is done.
struct Exported {
    std::string summary;
    std::vector<std::string> warnings;
};

/// No file is touched until all are ready. A plan needs a QGuiApplication, for its fonts.
Exported write_export(const World& world, const Export& order, const Task& task = {});

}  // namespace wend
