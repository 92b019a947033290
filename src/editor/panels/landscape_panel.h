#pragma once

#include "document/editor_context.h"
#include "panels/settings_form.h"

namespace wend {

/// Its rows depend on whether the ground is imported, so it must be made again when that changes.
[[nodiscard]] SettingsForm* new_landscape_panel(EditorContext& context);

}  // namespace wend
