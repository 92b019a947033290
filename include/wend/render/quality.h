#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace wend {

/// Low is for machines without a GPU. src/render/budget.h says what each allows.
enum class Quality : std::uint8_t { low, medium, high };

/// These are in the order of the enumerators.
inline constexpr std::array<std::string_view, 3> quality_names{"low", "medium", "high"};

}  // namespace wend
