#pragma once

#include <QFont>
#include <QStringList>

#include "wend/base/picture.h"

// These need a QGuiApplication, for its fonts.

namespace wend {

/// Those of `words` that neither `font` nor any other installed font can draw, each once. They
/// would come out as empty boxes, or not at all.
[[nodiscard]] QStringList missing_letters(const QString& words, const QFont& font);

/// Throws a Failure that names them, if there are any.
void require_letters(const QString& words, const QFont& font);

/// `words` in heavy black letters on white, a line of type for each of theirs.
[[nodiscard]] Picture lettering_of(const QString& words);

}  // namespace wend
