#pragma once

#include "document/editor_context.h"
#include "panels/settings_form.h"

namespace wend {

/// Returns the panel of the selected pin or road.
[[nodiscard]] SettingsForm* new_shape_panel(EditorContext& context);

/// Returns `message` with a road's settings named as its panel names them, and not by their flags.
[[nodiscard]] QString in_panel_words(const std::string& message);

}  // namespace wend
