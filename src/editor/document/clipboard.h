#pragma once

#include <QMimeData>

#include "document/editor_context.h"

namespace wend {

// Objects travel as a project of their own, so any running editor can take them.

void copy_selection(EditorContext& context);

[[nodiscard]] bool holds_objects(const QMimeData& data);

/// Puts them in view, clear of the mazes, and selects them.
void paste_objects(EditorContext& context, const QMimeData& data);

/// Does as copying and pasting would, and leaves the clipboard alone.
void duplicate_selection(EditorContext& context);

}  // namespace wend
