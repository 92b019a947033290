#include "builtin.h"

namespace wend {

/// It covers ground that is too steep for anything to grow.
Material rock_material() {
    return {.maps = SharedMaps([] {
                return paint_rock().maps({{0.128F, 0.12F, 0.105F}, glsl::stone_hues, 1.0F});
            }),
            .size = 5.3F,
            .roughness = 0.85F,
            .variation = {0.4F, 0.9F * glsl::stone_hues}};
}

}  // namespace wend
