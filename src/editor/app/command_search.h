#pragma once

#include "app/main_window.h"

namespace wend {

/// Asks for some words, lists the commands that have them, and runs the one that is chosen.
void search_commands(MainWindow& window);

}  // namespace wend
