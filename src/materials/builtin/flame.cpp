#include "builtin.h"

namespace wend {

/// Its vertices make it redder and dimmer toward the tips.
Material flame_material() {
    return {.maps = Maps{},
            .tint = linear_of({255, 170, 70}),
            .shading = Shading::emissive,
            .casts_shadow = false,
            .is_flickering = true};
}

}  // namespace wend
