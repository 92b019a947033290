#pragma once

#include <QWidget>

#include "document/editor_context.h"

namespace wend {

/// Reads a glTF off the UI thread, and stands it at `place`, or as near to it as the map allows. It
/// becomes what the Props tool places. An empty path does nothing.
void add_model(EditorContext& context, const QString& path, glm::vec2 place);

[[nodiscard]] QString ask_for_model(QWidget* parent);

}  // namespace wend
