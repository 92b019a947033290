#pragma once

#include <QWidget>

#include "document/editor_context.h"

namespace wend {

/// An empty name if the user thinks better of it.
[[nodiscard]] QString ask_for_heightmap(QWidget* parent);

/// Whether the name is of a kind that can be nothing else.
[[nodiscard]] bool is_heightmap_file(const QString& path);

/// Asks for what the file may not say, puts its ground under the project, and tells what was
/// mended.
void import_heightmap(EditorContext& context, QWidget* window, const QString& path);

}  // namespace wend
