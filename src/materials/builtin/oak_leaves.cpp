#include "builtin.h"

namespace wend {

/// Each card in the crown of an oak shows this.
Material oak_leaves_material() {
    return {.maps = SharedMaps(
                [] { return paint_bough().cutout({linear_of({70, 96, 42}), glsl::plant_hues}); }),
            .mapping = Mapping::fitted,
            .roughness = 0.55F,
            .translucency = 0.55F,
            .variation = {0.0F, glsl::plant_hues},
            .is_cutout = true};
}

}  // namespace wend
