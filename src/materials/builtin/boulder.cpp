#include "builtin.h"

namespace wend {
namespace {

Canvas paint_boulder() {
    Random random(27);
    const Grid<float> hollows = tiling_noise({7, 7}, 6, 0.6F, random);
    const Grid<float> lichen = tiling_noise({11, 11}, 6, 0.8F, random);
    Canvas canvas;
    canvas.fill([&](Texel& texel, glm::ivec2 at) {
        const float crust = glm::smoothstep(0.4F, 0.55F, lichen[at]);
        texel = {0.02F * std::abs(hollows[at]),
                 0.85F + 0.4F * std::abs(hollows[at]) + 0.2F * lichen[at] + 0.2F * crust +
                     random.between(-0.08F, 0.08F),
                 0.6F * hollows[at] + 0.4F * crust};
    });
    return canvas;
}

}  // namespace

/// This is stone with no beds or joints, for boulders, rubble and single blocks.
Material boulder_material() {
    return {.maps = SharedMaps([] {
                return paint_boulder().maps({linear_of({138, 132, 120}), glsl::stone_hues});
            }),
            .size = 1.7F,
            .roughness = 0.8F,
            .variation = stone_variation,
            .is_mossy = true};
}

}  // namespace wend
