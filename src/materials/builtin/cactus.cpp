#include "builtin.h"

namespace wend {
namespace {

Canvas paint_ribs() {
    Random random(36);
    const Grid<float> scars = tiling_noise({8, 8}, 4, 0.7F, random);
    Canvas canvas;
    canvas.fill([&](Texel& texel, glm::ivec2 at) {
        const float rib = direction_at(14.0F * static_cast<float>(at.x) / canvas_side).x;
        texel = {0.008F * rib, 1.0F + 0.45F * rib + 0.15F * scars[at],
                 0.5F * rib + 0.4F * scars[at]};
    });
    return canvas;
}

}  // namespace

/// It has ribs, which run up it.
Material cactus_material() {
    return {.maps = SharedMaps(
                [] { return paint_ribs().maps({linear_of({86, 116, 70}), glsl::plant_hues}); }),
            .roughness = 0.6F,
            .variation = {0.0F, glsl::plant_hues}};
}

}  // namespace wend
