#pragma once

#include "wend/exports/export.h"

namespace wend {

// Kept with the user's preferences, as the paths mean nothing on another machine.

void remember_export(const QString& project_path, Export order);

/// The last that was made of the whole of that project.
[[nodiscard]] std::optional<Export> remembered_export(const QString& project_path);

}  // namespace wend
