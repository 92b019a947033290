#pragma once

#include <memory>
#include <string_view>

#include "wend/models/mesh.h"

namespace wend {

/// Makes a line of text as `lettering` does, in the colours of the headset's menus. A label that is
/// pointed at `is_lit`.
[[nodiscard]] std::shared_ptr<const Mesh> label_mesh(std::string_view text, bool is_lit,
                                                     float width);

}  // namespace wend
