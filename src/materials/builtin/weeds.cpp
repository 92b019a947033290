#include "builtin.h"

namespace wend {

/// Cards of this grow along the foot of a wall.
Material weeds_material() {
    return {.maps = SharedMaps(
                [] { return paint_tuft().cutout({linear_of({92, 116, 50}), glsl::plant_hues}); }),
            .mapping = Mapping::fitted,
            .roughness = 0.6F,
            .translucency = 0.4F,
            .variation = {0.0F, glsl::plant_hues},
            .casts_shadow = false,
            .is_cutout = true,
            .is_plant = true};
}

}  // namespace wend
