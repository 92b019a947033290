#pragma once

#include <QByteArray>

#include "json_field.h"

// Long arrays of numbers are stored as a zlib stream, after its big-endian 32-bit length, in
// base64.

namespace wend {

[[nodiscard]] Json packed(const QByteArray& bytes);

/// Throws a Failure that says what the field `must_be`, unless it holds exactly `size` bytes. It
/// never inflates more than that.
[[nodiscard]] QByteArray unpacked(const JsonField& field, qsizetype size, std::string_view must_be);

}  // namespace wend
