#include "builtin.h"

namespace wend {

/// Cards of this climb the face of a wall.
Material ivy_material() {
    return {.maps = SharedMaps([] {
                return paint_leaf_cluster(16, 7, 0.13F, 38)
                    .cutout({linear_of({52, 84, 40}), glsl::plant_hues});
            }),
            .mapping = Mapping::fitted,
            .roughness = 0.6F,
            .translucency = 0.2F,
            .variation = {0.0F, glsl::plant_hues},
            .is_cutout = true,
            .is_plant = true};
}

}  // namespace wend
