#pragma once

#include <cstdint>

namespace wend {

enum class Appearance : std::uint8_t { desktop, light, dark };

[[nodiscard]] Appearance remembered_appearance();

/// Colours the whole application, and remembers the choice.
void use_appearance(Appearance appearance);

}  // namespace wend
