#include "builtin.h"

namespace wend {

/// Every tree but the birch has this bark.
Material bark_material() {
    return {.maps = SharedMaps(
                [] { return paint_bark().maps({linear_of({88, 80, 68}), glsl::plant_hues}); }),
            .variation = {0.0F, glsl::plant_hues}};
}

}  // namespace wend
