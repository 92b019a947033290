#pragma once

#include <QLocale>

namespace wend {

/// Loads Qt's catalogue and ours for `locale`, where they exist. Ours is `wendscape/translations/
/// wendscape_de.qm`, say, in one of the desktop's data folders. Call it before making a window.
void install_translations(const QLocale& locale);

}  // namespace wend
