#pragma once

#include <string>

#include "wend/files/bytes.h"

// An export of several files chooses most of their names itself, so it may meet files that are the
// artist's. A hidden record in the folder holds the checksum of each file that we wrote there.

namespace wend {

enum class MainFile : std::uint8_t {
    named_by_user,  ///< It may replace a file that no export wrote, as any file given to -o does.
    named_by_us,
};

/// Makes `files` safe to write. They lie in one folder or below it, and the last is the main one:
/// the model, or import.txt. It adds the record, and a numbered backup of each file that the artist
/// has changed since we wrote it, and returns a sentence for each of those.
///
/// Throws a Failure if one would replace a file that no export wrote.
[[nodiscard]] std::vector<std::string> protect_artists_files(std::vector<FileContents>& files,
                                                             MainFile main);

}  // namespace wend
