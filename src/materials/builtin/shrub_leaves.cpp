#include "builtin.h"

namespace wend {

/// Each card in the crown of a shrub shows this.
Material shrub_leaves_material() {
    return {.maps = SharedMaps(
                [] { return paint_bough().cutout({linear_of({78, 102, 46}), glsl::plant_hues}); }),
            .mapping = Mapping::fitted,
            .roughness = 0.55F,
            .translucency = 0.5F,
            .variation = {0.0F, glsl::plant_hues},
            .is_cutout = true};
}

}  // namespace wend
