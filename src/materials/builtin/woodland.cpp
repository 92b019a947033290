#include "builtin.h"

namespace wend {

/// This is the floor of a wood.
Material woodland_material() {
    return {.maps = SharedMaps([] {
                return paint_heath().maps({{0.077F, 0.093F, 0.031F}, glsl::plant_hues, 0.8F});
            }),
            .size = 3.1F,
            .variation = {0.52F, glsl::plant_hues}};
}

}  // namespace wend
