#pragma once

#include <QIcon>
#include <string_view>

namespace wend {

/// A line drawing in the colour of the application's text. Each kind of object has one, by its key.
[[nodiscard]] QIcon icon_named(std::string_view name);

[[nodiscard]] QIcon application_icon();

}  // namespace wend
