#pragma once

#include "wend/exports/print.h"

#include "command.h"

namespace wend {

/// Adds a flag for each of `options`. The first must be the page of `print`, whose flag also takes
/// the name of a paper size.
void add_printing_options(const Command& command, Settings options, PrintSettings& print);

/// Fonts need a QGuiApplication, which this starts with no display, once.
void load_fonts();

/// This must be called before `main` returns, while Qt's own statics still exist.
void unload_fonts();

}  // namespace wend
