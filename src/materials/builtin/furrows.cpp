#include "builtin.h"

namespace wend {
namespace {

Canvas paint_furrows() {
    Random random(32);
    const Grid<float> clods = tiling_noise({36, 36}, 4, 0.75F, random);
    Canvas canvas;
    canvas.fill([&](Texel& texel, glm::ivec2 at) {
        const float ridge = direction_at(8.0F * static_cast<float>(at.y) / canvas_side).x;
        texel = {0.008F * ridge + 0.003F * clods[at], 1.0F + 0.35F * ridge + 0.3F * clods[at],
                 0.3F * clods[at]};
    });
    return canvas;
}

}  // namespace

/// This is ploughed soil.
Material furrows_material() {
    return {.maps = SharedMaps(
                [] { return paint_furrows().maps({linear_of({104, 78, 54}), glsl::stone_hues}); }),
            .size = 5.0F,
            .variation = {0.3F, glsl::stone_hues}};
}

}  // namespace wend
