#pragma once

#include "app/main_window.h"

namespace wend {

/// Opens the manual, which is built into the program, in a window of its own.
void show_manual(QWidget& parent);

/// Lists every command that has a key, and what the mouse does.
void show_keys(MainWindow& window);

/// Finds a command of the menus, a button of the inspector or a setting of the landscape by its
/// words, and runs it.
void search_commands(MainWindow& window);

}  // namespace wend
