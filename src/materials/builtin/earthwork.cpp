#include "builtin.h"

namespace wend {

/// This is the turf on a bank.
Material earthwork_material() {
    return {.maps = SharedMaps(
                [] { return paint_grass().maps({linear_of({94, 116, 54}), glsl::plant_hues}); }),
            .size = 1.7F,
            .variation = plant_variation,
            .foliage = Foliage{MaterialId::tuft}};
}

}  // namespace wend
