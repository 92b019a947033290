#include "builtin.h"

namespace wend {

/// This is the duller grass of the hills.
Material upland_material() {
    return {.maps = SharedMaps([] {
                return paint_grass().maps({{0.098F, 0.128F, 0.04F}, glsl::plant_hues, 0.35F});
            }),
            .size = 1.9F,
            .variation = {0.52F, glsl::plant_hues}};
}

}  // namespace wend
