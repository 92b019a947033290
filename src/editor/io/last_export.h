#pragma once

#include "wend/exports/export.h"

namespace wend {

// The last export is kept with the user's preferences, as the paths mean nothing on another
// machine.

void remember_export(const QString& project_path, Export order);

/// Returns the last export that was made of the whole of that project.
[[nodiscard]] std::optional<Export> remembered_export(const QString& project_path);

}  // namespace wend
