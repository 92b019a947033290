#pragma once

#include <QByteArray>

namespace wend {

/// GDAL reads an ESRI ASCII grid as a stream, so one value too many shears the ground and a word
/// becomes a height of zero. This throws a Failure for either.
void check_ascii_grid(const QByteArray& text, int columns, int rows);

}  // namespace wend
