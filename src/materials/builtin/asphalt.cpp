#include "builtin.h"

namespace wend {
namespace {

Canvas paint_asphalt() {
    Random random(5);
    Canvas canvas;
    const Grid<float> chips = tiling_noise({128, 128}, 2, 0.9F, random);
    const Grid<float> wear = tiling_noise({6, 6}, 5, 0.7F, random);
    canvas.fill([&](Texel& texel, glm::ivec2 at) {
        texel = {0.0008F * chips[at],
                 1.0F + 0.3F * chips[at] + 0.07F * wear[at] + (random.chance(0.012F) ? 0.7F : 0.0F),
                 0.3F * wear[at]};
    });
    return canvas;
}

}  // namespace

/// Like all paving it casts no shadow, which would show as a crack where two roads overlap.
Material asphalt_material() {
    return {.maps = SharedMaps(
                [] { return paint_asphalt().maps({linear_of({84, 84, 86}), glsl::stone_hues}); }),
            .size = 1.6F,
            .mapping = Mapping::top_down,
            .roughness = 0.72F,
            .variation = stone_variation,
            .casts_shadow = false,
            .has_road_lines = true};
}

}  // namespace wend
