#pragma once

#include "io/exporting.h"

namespace wend {

/// Exports the project as a playable Godot project, has Godot import it, and starts it. If Godot is
/// neither on the path nor where it was last found, it asks where it is.
void play_in_godot(Exporting& exporting, const QString& project_path, QWidget* window);

}  // namespace wend
