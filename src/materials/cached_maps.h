#pragma once

#include <string>

#include "wend/materials/maps.h"

namespace wend {

/// Returns maps that are read from the cache on disk, where `painted` is put if it is not there.
[[nodiscard]] SharedMaps cached_on_disk(const std::string& name, const SharedMaps& painted);

}  // namespace wend
