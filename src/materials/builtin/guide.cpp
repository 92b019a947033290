#include "builtin.h"

namespace wend {

/// It marks what is not part of the landscape, in exactly the colour of the vertices.
Material guide_material() {
    return {.maps = Maps{}, .shading = Shading::unlit, .casts_shadow = false};
}

}  // namespace wend
