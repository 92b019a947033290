#pragma once

#include "wend/files/bytes.h"

namespace wend {

inline constexpr const char* backup_suffix = ".bak";

/// Puts a copy of the file at `source` first among `files`, as `stem.1.bak` or under the next
/// number that is free, and returns its path. If one of the numbered files has the same bytes
/// already, it adds nothing and returns that.
QString add_numbered_backup(std::vector<FileContents>& files, const QString& source,
                            const QString& stem);

}  // namespace wend
