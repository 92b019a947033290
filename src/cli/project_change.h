#pragma once

#include "wend/files/locked_project.h"
#include "wend/world/world.h"

#include "command.h"
#include "progress.h"

namespace wend {

/// Locks and reads a project for one command, and then builds, saves and reports the changed one.
class ProjectChange {
public:
    /// `as_json` is read when the report is printed. `stages` are those that the progress bar
    /// counts.
    ProjectChange(const QString& path, const bool& as_json, int stages = 3);

    [[nodiscard]] const Project& original() const { return original_; }
    [[nodiscard]] Progress& progress() { return progress_; }

    /// Builds the project, and only then saves it with `files`. `before` is as for `build_world`.
    [[nodiscard]] Status conclude(const Project& project, const World* before = nullptr,
                                  std::vector<FileContents> files = {});

    /// Saves nothing, and says why `road` of `world` cannot be built.
    [[nodiscard]] Status refuse(const World& world, const BuiltRoad& road, bool names_it);

private:
    LockedProject file_;
    Project original_;
    const bool& as_json_;
    Progress progress_;
};

}  // namespace wend
