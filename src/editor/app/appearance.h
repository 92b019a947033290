#pragma once

#include <cstdint>

namespace wend {

enum class Appearance : std::uint8_t { desktop, light, dark };

[[nodiscard]] Appearance remembered_appearance();

/// Colours the whole application.
void use_appearance(Appearance appearance);

/// Uses it, and remembers it.
void choose_appearance(Appearance appearance);

}  // namespace wend
