#pragma once

#include <QFont>
#include <QStringList>

#include "wend/base/picture.h"

// These need a QGuiApplication, for its fonts.

namespace wend {

/// Returns each letter of `words` that neither `font` nor any other installed font can draw. Such
/// letters would come out as empty boxes, or not at all.
[[nodiscard]] QStringList missing_letters(const QString& words, const QFont& font);

/// Throws a Failure that names the missing letters, if there are any.
void require_letters(const QString& words, const QFont& font);

/// Draws `words` in heavy black letters on white, and keeps their line breaks.
[[nodiscard]] Picture lettering_of(const QString& words);

}  // namespace wend
