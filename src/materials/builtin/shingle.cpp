#include "builtin.h"

namespace wend {

/// It covers the banks and beds of rivers and lakes.
Material shingle_material() {
    return {.maps = SharedMaps([] {
                return paint_heath().maps({{0.17F, 0.145F, 0.095F}, glsl::plant_hues, 1.0F});
            }),
            .size = 3.1F};
}

}  // namespace wend
