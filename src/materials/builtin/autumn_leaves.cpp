#include "builtin.h"

namespace wend {

/// They differ from one tree to the next, from red to gold.
Material autumn_leaves_material() {
    constexpr glm::vec3 hues(0.15F, 1.1F, 0.1F);
    return {.maps = SharedMaps(
                [hues] { return paint_bough().cutout({linear_of({190, 104, 30}), 0.5F * hues}); }),
            .mapping = Mapping::fitted,
            .roughness = 0.55F,
            .translucency = 0.45F,
            .variation = {0.0F, hues},
            .is_cutout = true};
}

}  // namespace wend
