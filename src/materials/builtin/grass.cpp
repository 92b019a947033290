#include "builtin.h"

namespace wend {

/// This is the meadow of the low ground.
Material grass_material() {
    return {.maps = SharedMaps([] {
                return paint_grass().maps({{0.108F, 0.158F, 0.036F}, glsl::plant_hues, 0.35F});
            }),
            .size = 1.9F,
            .variation = {0.52F, glsl::plant_hues}};
}

}  // namespace wend
