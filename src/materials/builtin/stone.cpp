#include "builtin.h"

namespace wend {

/// This is coursed masonry, for walls, piers and portals.
Material stone_material() {
    return {.maps = SharedMaps([] {
                return paint_masonry({}).maps({linear_of({146, 138, 122}), glsl::stone_hues});
            }),
            .size = 2.6F,
            .roughness = 0.7F,
            .variation = stone_variation,
            .is_mossy = true,
            .is_submersible = true};
}

}  // namespace wend
