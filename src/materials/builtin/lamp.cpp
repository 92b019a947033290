#include "builtin.h"

namespace wend {

/// It shines in the colour of the vertices.
Material lamp_material() {
    return {.maps = Maps{}, .shading = Shading::emissive, .casts_shadow = false};
}

}  // namespace wend
