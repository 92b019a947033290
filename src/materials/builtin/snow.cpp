#include "builtin.h"

namespace wend {

/// The wind has rippled it like sand.
Material snow_material() {
    return {.maps = SharedMaps([] {
                return paint_sand().maps({.albedo = {0.8F, 0.82F, 0.86F},
                                          .hues = glm::vec3(0.0F),
                                          .relief = 0.3F,
                                          .contrast = 0.15F});
            }),
            .size = 2.7F,
            .roughness = 0.7F};
}

}  // namespace wend
