#include "builtin.h"

namespace wend {

/// This is the stony moor below the snow.
Material heath_material() {
    return {.maps = SharedMaps([] {
                return paint_heath().maps({{0.135F, 0.115F, 0.055F}, glsl::plant_hues, 1.0F});
            }),
            .size = 3.1F,
            .variation = {0.7F, glsl::plant_hues}};
}

}  // namespace wend
