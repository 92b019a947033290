#pragma once

#include <QMainWindow>

namespace wend {

/// Opens the manual, which is built into the program, in a window of its own.
void show_manual(QWidget& parent);

/// Lists every command that has a key, and what the mouse does.
void show_keys(QMainWindow& window);

/// Finds a command of the menus or a button of the inspector by its words, and runs it.
void search_commands(QMainWindow& window);

}  // namespace wend
