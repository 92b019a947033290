#pragma once

#include "document/editor_context.h"
#include "panels/settings_form.h"

namespace wend {

/// Returns the panel of the Props tool, with the models, and the places that a rule can put one on.
[[nodiscard]] SettingsForm* new_prop_palette(EditorContext& context);

/// Returns the panel of the selected prop or rule.
[[nodiscard]] SettingsForm* new_prop_panel(EditorContext& context);

}  // namespace wend
