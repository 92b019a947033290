#pragma once

#include <QIcon>
#include <string_view>

#include "wend/project/project.h"

namespace wend {

/// A line drawing in the colour of the application's text.
[[nodiscard]] QIcon icon_named(std::string_view name);

template <typename Pin>
inline constexpr std::string_view pin_icon = "marker";
template <>
inline constexpr std::string_view pin_icon<Mountain> = "mountain";
template <>
inline constexpr std::string_view pin_icon<Spring> = "spring";
template <>
inline constexpr std::string_view pin_icon<Waves> = "waves";

[[nodiscard]] QIcon application_icon();

}  // namespace wend
