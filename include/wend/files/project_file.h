#pragma once

#include <QByteArray>
#include <QString>

#include "wend/project/project.h"

// The format is described in docs/project-file.md.

namespace wend {

inline constexpr int project_format_version = 2;

[[nodiscard]] QByteArray encode_project(const Project& project);

/// Throws a Failure that names `name` and the place, for anything but a whole, valid project.
[[nodiscard]] Project decode_project(const QByteArray& bytes, const QString& name);

/// To change the file, read it through a `LockedProject` instead.
[[nodiscard]] Project open_project(const QString& path);

}  // namespace wend
