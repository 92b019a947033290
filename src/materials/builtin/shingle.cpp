#include "builtin.h"

namespace wend {
namespace {

Canvas paint_shingle() {
    Random random(9);
    Canvas canvas;
    canvas.fill(
        [&](Texel& texel, glm::ivec2) { texel = {0.002F, random.between(0.45F, 0.75F), 0.6F}; });
    scatter_stones(canvas, 5000, 0.005F, 0.022F, random);
    scatter_stones(canvas, 70, 0.012F, 0.06F, random);
    return canvas;
}

}  // namespace

/// It covers the banks and beds of rivers and lakes, and lies as scree below cliffs.
Material shingle_material() {
    return {.maps = SharedMaps([] {
                return paint_shingle().maps({{0.15F, 0.135F, 0.1F}, glsl::stone_hues, 1.0F});
            }),
            .size = 3.7F,
            .roughness = 0.75F,
            .variation = stone_variation};
}

}  // namespace wend
