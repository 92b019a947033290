#include "builtin.h"

namespace wend {
namespace {

Canvas paint_cobbles() {
    Random random(34);
    Canvas canvas =
        paint_masonry({.courses = 8, .fewest_blocks = 5, .joint = 0.006F, .arris = 0.03F});
    const Grid<float> damp = tiling_noise({6, 6}, 6, 0.75F, random);
    canvas.fill([&](Texel& texel, glm::ivec2 at) {
        if (texel.height < 0.002F + 0.007F * damp[at]) {
            texel = {.height = std::max(texel.height, 0.001F),
                     .brightness = random.between(0.6F, 1.3F),
                     .ink = 1};
        }
    });
    return canvas;
}

}  // namespace

/// These are worn paving stones, with moss between them.
Material cobbles_material() {
    return {.maps = SharedMaps([] {
                return paint_cobbles().maps({.albedo = linear_of({130, 126, 114}),
                                             .hues = glsl::stone_hues,
                                             .inks = {{70, 88, 38}}});
            }),
            .size = 3.0F,
            .mapping = Mapping::top_down,
            .roughness = 0.7F,
            .variation = stone_variation,
            .casts_shadow = false};
}

}  // namespace wend
