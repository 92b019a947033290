#include "builtin.h"

namespace wend {
namespace {

Canvas paint_pebbles() {
    Random random(4);
    Canvas canvas;
    canvas.fill(
        [&](Texel& texel, glm::ivec2) { texel = {0.002F, random.between(0.6F, 0.9F), 0.4F}; });
    scatter_stones(canvas, 9000, 0.004F, 0.016F, random);
    return canvas;
}

}  // namespace

/// It covers footpaths, verges and the floors of mazes.
Material gravel_material() {
    return {.maps = SharedMaps(
                [] { return paint_pebbles().maps({{0.309F, 0.248F, 0.157F}, glsl::stone_hues}); }),
            .size = 1.25F,
            .mapping = Mapping::top_down,
            .roughness = 0.8F,
            .variation = stone_variation,
            .casts_shadow = false};
}

}  // namespace wend
