#pragma once

#include <string>

#include "wend/base/failure.h"

namespace wend {

/// Returns what `read` does. Any Failure of it is blamed on the input, and begins with `place`,
/// which names a file or a value in one.
template <typename Read>
auto naming_failures(const std::string& place, const Read& read) {
    try {
        return read();
    } catch (const Failure& failure) {
        throw bad_input("{}: {}", place, failure.what());
    }
}

}  // namespace wend
