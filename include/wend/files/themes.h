#pragma once

#include <QByteArray>
#include <QString>

#include "wend/project/theme.h"

namespace wend {

// The format is described in docs/themes.md.

inline constexpr std::array<std::string_view, 7> builtin_theme_names{
    "plain", "garden", "autumn", "winter", "desert", "ruin", "harvest"};

/// `name` is that of a built-in theme, or else of a file. Throws a Failure that names the file, the
/// key and the cause, for anything but a whole, valid theme.
[[nodiscard]] Theme open_theme(const QString& name);

/// The file holds its textures too, and so needs no other.
[[nodiscard]] QByteArray encode_theme(const Theme& theme);

}  // namespace wend
