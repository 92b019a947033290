#include "builtin.h"

namespace wend {

/// It is frosted. While the lamps are lit it is drawn as `lamp` is.
Material lantern_glass_material() {
    return {.maps = Maps{}, .tint = linear_of({255, 244, 220}), .roughness = 0.15F};
}

}  // namespace wend
