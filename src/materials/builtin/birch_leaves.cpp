#include "builtin.h"

namespace wend {

/// Each card in the crown of a birch shows this.
Material birch_leaves_material() {
    return {.maps = SharedMaps(
                [] { return paint_bough().cutout({linear_of({92, 118, 50}), glsl::plant_hues}); }),
            .mapping = Mapping::fitted,
            .roughness = 0.55F,
            .translucency = 0.7F,
            .variation = {0.0F, glsl::plant_hues},
            .is_cutout = true};
}

}  // namespace wend
