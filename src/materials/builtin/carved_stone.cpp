#include "builtin.h"

namespace wend {
namespace {

Canvas paint_limestone() {
    Random random(41);
    const Grid<float> clouding = tiling_noise({5, 6}, 6, 0.68F, random);
    const Grid<float> pits = tiling_noise({44, 52}, 3, 0.7F, random);
    const Grid<float> streaks = tiling_noise({22, 3}, 4, 0.65F, random);
    const Grid<float> lichen = tiling_noise({14, 14}, 5, 0.8F, random);
    Canvas canvas;
    canvas.fill([&](Texel& texel, glm::ivec2 at) {
        const float pit = glm::smoothstep(0.35F, 0.8F, pits[at] + 0.4F * clouding[at]);
        const float crust = glm::smoothstep(0.5F, 0.62F, lichen[at] - 0.3F * clouding[at]);
        texel = {0.005F * clouding[at] + 0.0008F * pits[at] - 0.002F * pit,
                 1.0F + 0.28F * clouding[at] + 0.2F * streaks[at] - 0.25F * pit + 0.22F * crust +
                     random.between(-0.06F, 0.06F),
                 0.6F * clouding[at] + 0.5F * crust};
    });
    return canvas;
}

}  // namespace

/// This is the weathered limestone of arches, columns and fountains.
Material carved_stone_material() {
    return {.maps = SharedMaps([] {
                return paint_limestone().maps({linear_of({168, 160, 142}), glsl::stone_hues});
            }),
            .size = 1.3F,
            .roughness = 0.75F,
            .variation = stone_variation,
            .is_mossy = true};
}

}  // namespace wend
