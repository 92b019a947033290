#include "builtin.h"

namespace wend {

/// It covers beaches and the bed of the sea.
Material sand_material() {
    return {.maps = SharedMaps(
                [] { return paint_sand().maps({{0.37F, 0.3F, 0.19F}, glsl::stone_hues, 1.0F}); }),
            .size = 2.7F,
            .variation = {0.25F, glm::vec3(0.0F)}};
}

}  // namespace wend
