#pragma once

#include "document/editor_context.h"
#include "panels/settings_form.h"

namespace wend {

[[nodiscard]] SettingsForm* new_brush_panel(EditorContext& context);
[[nodiscard]] SettingsForm* new_restyle_panel(EditorContext& context);

}  // namespace wend
