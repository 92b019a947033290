#pragma once

#include "panels/settings_form.h"

namespace wend {

class EditorContext;

/// What can be set for several selected objects at once.
[[nodiscard]] SettingsForm* new_group_panel(EditorContext& context);

}  // namespace wend
