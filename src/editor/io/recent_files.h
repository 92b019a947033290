#pragma once

#include <QMenu>

#include "io/filing.h"

namespace wend {

/// The newest comes first.
[[nodiscard]] QStringList recent_files();

/// Notes each file that the project is opened from or saved to, and offers the last few.
[[nodiscard]] QMenu* new_recent_menu(EditorContext& context, Filing& filing, QWidget* parent);

}  // namespace wend
