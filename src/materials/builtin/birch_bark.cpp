#include "builtin.h"

namespace wend {

/// It is pale, with dark scars.
Material birch_bark_material() {
    return {.maps = SharedMaps([] {
                return paint_bark().maps({linear_of({168, 165, 154}), glsl::plant_hues, 0.3F});
            }),
            .variation = {0.0F, glsl::plant_hues}};
}

}  // namespace wend
