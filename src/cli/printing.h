#pragma once

#include "wend/exports/print.h"

#include "command.h"

namespace wend {

/// A flag for each of `options`, of which the first is the page of `print`. That takes a name too.
void add_printing_options(const Command& command, Settings options, PrintSettings& print);

/// Fonts need a QGuiApplication, which this starts with no display, once.
void load_fonts();

}  // namespace wend
