#include "builtin.h"

namespace wend {

/// Cards of this stand on a bank. It grows from the middle of its first row.
Material tuft_material() {
    return {.maps = SharedMaps(
                [] { return paint_tuft().cutout({linear_of({94, 116, 54}), glsl::plant_hues}); }),
            .mapping = Mapping::fitted,
            .roughness = 0.6F,
            .translucency = 0.25F,
            .variation = {0.0F, glsl::plant_hues},
            .casts_shadow = false,
            .is_cutout = true};
}

}  // namespace wend
