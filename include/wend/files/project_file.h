#pragma once

#include <QByteArray>
#include <QString>

#include "wend/files/bytes.h"
#include "wend/project/project.h"

// The format is described in docs/project-file.md.

namespace wend {

inline constexpr int project_format_version = 1;
inline constexpr const char* backup_suffix = ".bak";

[[nodiscard]] QByteArray encode_project(const Project& project);

/// Throws a Failure that names `name` and the place, for anything but a whole, valid project.
[[nodiscard]] Project decode_project(const QByteArray& bytes, const QString& name);

[[nodiscard]] Project open_project(const QString& path);

/// All or nothing, with any `others`. What was at `path`, if it differs, is kept at `path` +
/// `backup_suffix`.
void save_project(const Project& project, const QString& path,
                  std::vector<FileContents> others = {});

}  // namespace wend
