#pragma once

#include <QIcon>
#include <string_view>

#include "wend/project/project.h"

namespace wend {

/// A line drawing in the colour of the application's text.
[[nodiscard]] QIcon icon_named(std::string_view name);

template <typename Pin>
inline constexpr std::string_view pin_icon = std::is_same_v<Pin, Mountain> ? "mountain"
                                             : std::is_same_v<Pin, Spring> ? "spring"
                                             : std::is_same_v<Pin, Waves>  ? "waves"
                                                                           : "marker";

}  // namespace wend
