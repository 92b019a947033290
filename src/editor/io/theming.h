#pragma once

#include <QMenu>

#include "wend/project/theming.h"

#include "document/editor_context.h"

namespace wend {

/// `name` is that of a built-in theme, or of a file.
void use_theme(EditorContext& context, const QString& name);

/// These two ask the user for the file.
void open_a_theme(EditorContext& context, QWidget* window);
void save_as_theme(EditorContext& context, QWidget* window);

/// Reads the picture and the maps beside it off the UI thread. An empty path does nothing.
void use_texture(EditorContext& context, const TextureTarget& target, const QString& path);

/// Adds a choice for each thing at `place` that the picture could be put on.
void add_texture_choices(QMenu& menu, EditorContext& context, glm::vec2 place, const QString& path);

}  // namespace wend
