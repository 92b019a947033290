#include "builtin.h"

namespace wend {

/// It is wrought, and painted black.
Material iron_material() {
    return {.maps = Maps{}, .tint = linear_of({52, 52, 54}), .roughness = 0.45F, .metalness = 0.3F};
}

}  // namespace wend
