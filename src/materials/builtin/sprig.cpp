#include "builtin.h"

namespace wend {

/// Cards of this stand out from a hedge.
Material sprig_material() {
    return {.maps = SharedMaps([] {
                return paint_leaf_cluster(13, 6, 0.145F, 12)
                    .cutout({linear_of({60, 90, 42}), glsl::plant_hues});
            }),
            .mapping = Mapping::fitted,
            .roughness = 0.45F,
            .translucency = 0.5F,
            .variation = {0.0F, glsl::plant_hues},
            .is_cutout = true};
}

}  // namespace wend
