#include "builtin.h"

namespace wend {
namespace {

Canvas paint_snowy_frond() {
    Random random(40);
    Canvas canvas = paint_frond();
    const Grid<float> clumps = tiling_noise({7, 7}, 3, 0.6F, random);
    canvas.fill([&](Texel& texel, glm::ivec2 at) {
        const glm::vec2 offset =
            (glm::vec2(at) / float{canvas_side} - 0.5F) / glm::vec2(0.3F, 0.42F);
        if (glm::length(offset) + 0.7F * clumps[at] < (texel.coverage > 0.0F ? 0.85F : 0.55F)) {
            texel = {.brightness = 0.9F + 0.15F * clumps[at], .ink = 1};
        }
    });
    return canvas;
}

}  // namespace

/// This is a bough of spruce, with snow lying along it.
Material snowy_needles_material() {
    return {.maps = SharedMaps([] {
                return paint_snowy_frond().cutout({.albedo = linear_of({44, 66, 50}),
                                                   .hues = glsl::plant_hues,
                                                   .inks = {{226, 232, 242}}});
            }),
            .mapping = Mapping::fitted,
            .roughness = 0.7F,
            .is_cutout = true};
}

}  // namespace wend
