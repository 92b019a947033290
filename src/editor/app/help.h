#pragma once

#include "app/main_window.h"

namespace wend {

/// Opens the manual, which is built into the program, in a window of its own.
void show_manual(QWidget& parent);

/// Lists every command that has a key, and what the mouse does.
void show_keys(MainWindow& window);

}  // namespace wend
