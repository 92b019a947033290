#pragma once

#include "document/editor_context.h"
#include "panels/settings_form.h"

namespace wend {

/// Its rows depend on whether the ground is imported, so it must be made again when that changes.
[[nodiscard]] SettingsForm* new_landscape_panel(EditorContext& context);

/// For the selected pin or road.
[[nodiscard]] SettingsForm* new_shape_panel(EditorContext& context);

/// With a road's settings named as its panel names them, and not by their flags.
[[nodiscard]] QString in_panel_words(const std::string& message);

}  // namespace wend
