#include "builtin.h"

namespace wend {

/// This is one bough of needles. It grows from the middle of its first row.
Material spruce_leaves_material() {
    return {.maps = SharedMaps(
                [] { return paint_frond().cutout({linear_of({50, 74, 46}), glsl::plant_hues}); }),
            .mapping = Mapping::fitted,
            .roughness = 0.7F,
            .translucency = 0.2F,
            .variation = {0.0F, glsl::plant_hues},
            .is_cutout = true};
}

}  // namespace wend
