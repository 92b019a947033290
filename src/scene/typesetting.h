#pragma once

#include <string_view>

#include "wend/base/geometry.h"

namespace wend {

/// The outlines of a line of text, in units of the height of a capital. The text starts at the
/// origin, on its baseline, and y runs down.
struct TextOutlines {
    Outlines rings;
    float length = 0.0F;
};

/// Sets one line of UTF-8 text in DejaVu Sans Bold. A letter that DejaVu lacks is taken from
/// another installed font. The letters run left to right and are not joined.
[[nodiscard]] TextOutlines typeset(std::string_view text);

}  // namespace wend
