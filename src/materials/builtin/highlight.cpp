#include "builtin.h"

namespace wend {

/// It tints the wall or the floor that a hand points at.
Material highlight_material() {
    return {.maps = Maps{}, .shading = Shading::decal, .casts_shadow = false};
}

}  // namespace wend
