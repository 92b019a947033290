#include "builtin.h"

namespace wend {

/// It is nearly white, so that the vertices of an inlay give it their colours.
Material flagstone_material() {
    return {.maps = SharedMaps(
                [] { return paint_concrete().maps({glm::vec3(0.85F), glsl::stone_hues}); }),
            .size = 2.4F,
            .roughness = 0.5F,
            .variation = stone_variation};
}

}  // namespace wend
