#include "builtin.h"

namespace wend {
namespace {

Canvas paint_grain() {
    Random random(42);
    const Grid<float> fibres = tiling_noise({110, 4}, 3, 0.7F, random);
    const Grid<float> figure = tiling_noise({9, 2}, 3, 0.45F, random);
    const Grid<float> checks = tiling_noise({40, 2}, 3, 0.5F, random);
    Canvas canvas;
    canvas.fill([&](Texel& texel, glm::ivec2 at) {
        const float rings = std::abs(2.0F * glm::fract(5.0F * figure[at]) - 1.0F);
        const float split = glm::smoothstep(0.6F, 0.75F, checks[at]);
        texel = {0.0007F * fibres[at] + 0.0004F * rings - 0.003F * split,
                 0.85F + 0.3F * fibres[at] + 0.3F * rings + 0.25F * figure[at] - 0.5F * split,
                 0.6F * figure[at] + 0.3F * rings};
    });
    return canvas;
}

}  // namespace

/// This is sawn wood, whose grain runs along v.
Material timber_material() {
    return {.maps = SharedMaps(
                [] { return paint_grain().maps({linear_of({122, 90, 60}), glsl::stone_hues}); }),
            .size = 0.9F,
            .roughness = 0.7F,
            .variation = stone_variation};
}

}  // namespace wend
