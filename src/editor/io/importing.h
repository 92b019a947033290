#pragma once

#include <QWidget>

#include "document/editor_context.h"

namespace wend {

/// Returns an empty name if the user cancels.
[[nodiscard]] QString ask_for_heightmap(QWidget* parent);

/// Returns whether the extension is one that heightmaps have and pictures do not.
[[nodiscard]] bool is_heightmap_file(const QString& path);

/// Asks for what the file may not say, puts its ground under the project, and tells what was
/// mended.
void import_heightmap(EditorContext& context, QWidget* window, const QString& path);

}  // namespace wend
