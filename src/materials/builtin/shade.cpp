#include "builtin.h"

namespace wend {

/// It darkens the floor at the foot of a wall, in place of ambient occlusion.
Material shade_material() {
    return {.maps = Maps{}, .shading = Shading::decal, .casts_shadow = false};
}

}  // namespace wend
