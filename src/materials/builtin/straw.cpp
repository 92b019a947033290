#include "builtin.h"

namespace wend {
namespace {

Canvas paint_straw() {
    Random random(35);
    const Grid<float> stalks = tiling_noise({10, 70}, 3, 0.8F, random);
    const Grid<float> layers = tiling_noise({2, 12}, 2, 0.6F, random);
    Canvas canvas;
    canvas.fill([&](Texel& texel, glm::ivec2 at) {
        texel = {0.003F * stalks[at], 1.0F + 0.5F * stalks[at] + 0.3F * layers[at], stalks[at]};
    });
    return canvas;
}

}  // namespace

/// It makes bales.
Material straw_material() {
    return {.maps = SharedMaps(
                [] { return paint_straw().maps({linear_of({206, 170, 92}), glsl::stone_hues}); }),
            .variation = {0.0F, glsl::stone_hues}};
}

}  // namespace wend
