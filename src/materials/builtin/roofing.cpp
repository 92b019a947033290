#include "builtin.h"

namespace wend {

/// These are the slates on a pavilion or a tower.
Material roofing_material() {
    return {.maps = SharedMaps([] {
                return paint_masonry({.courses = 12, .fewest_blocks = 9, .spread = 0.2F})
                    .maps({linear_of({92, 96, 104}), glsl::stone_hues});
            }),
            .size = 2.2F,
            .roughness = 0.6F,
            .variation = stone_variation};
}

}  // namespace wend
