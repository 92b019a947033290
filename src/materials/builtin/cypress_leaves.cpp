#include "builtin.h"

namespace wend {

/// Each card in the crown of a cypress shows this.
Material cypress_leaves_material() {
    return {.maps = SharedMaps(
                [] { return paint_bough().cutout({linear_of({44, 72, 42}), glsl::plant_hues}); }),
            .mapping = Mapping::fitted,
            .roughness = 0.6F,
            .translucency = 0.15F,
            .variation = {0.0F, glsl::plant_hues},
            .is_cutout = true};
}

}  // namespace wend
