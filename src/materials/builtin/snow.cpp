#include "builtin.h"

namespace wend {

/// The wind has rippled it like sand.
Material snow_material() {
    return {.maps = SharedMaps([] {
                return paint_sand().maps({.albedo = {0.72F, 0.75F, 0.8F},
                                          .hues = glm::vec3(0.0F),
                                          .relief = 0.3F,
                                          .contrast = 0.15F});
            }),
            .size = 2.7F,
            .roughness = 0.55F};
}

}  // namespace wend
