#include "builtin.h"

namespace wend {
namespace {

Canvas paint_earth() {
    Random random(28);
    const Grid<float> clods = tiling_noise({10, 10}, 6, 0.72F, random);
    const Grid<float> damp = tiling_noise({5, 5}, 4, 0.6F, random);
    Canvas canvas;
    canvas.fill([&](Texel& texel, glm::ivec2 at) {
        texel = {0.004F * clods[at],
                 1.0F + 0.16F * clods[at] + 0.16F * damp[at] + random.between(-0.07F, 0.07F),
                 0.5F * damp[at]};
    });
    scatter_stones(canvas, 900, 0.002F, 0.011F, random);
    return canvas;
}

}  // namespace

/// This is bare, trodden soil, as at the entrances of a maze.
Material earth_material() {
    return {.maps = SharedMaps(
                [] { return paint_earth().maps({linear_of({120, 98, 72}), glsl::stone_hues}); }),
            .size = 2.3F,
            .mapping = Mapping::top_down,
            .variation = stone_variation,
            .casts_shadow = false};
}

}  // namespace wend
