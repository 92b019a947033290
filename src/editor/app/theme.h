#pragma once

#include <cstdint>

namespace wend {

enum class Theme : std::uint8_t { desktop, light, dark };

[[nodiscard]] Theme remembered_theme();

/// Colours the whole application, and remembers the choice.
void use_theme(Theme theme);

}  // namespace wend
