#include "builtin.h"

namespace wend {
namespace {

Canvas paint_trickles() {
    Random random(44);
    const Grid<float> strands = tiling_noise({46, 1}, 2, 0.5F, random);
    const Grid<float> drops = tiling_noise({90, 14}, 2, 0.6F, random);
    Canvas canvas;
    canvas.fill([&](Texel& texel, glm::ivec2 at) {
        texel = {.brightness = 1.0F + 0.5F * drops[at],
                 .coverage = strands[at] + 0.6F * drops[at] > 0.1F ? 1.0F : 0.0F};
    });
    return canvas;
}

}  // namespace

/// This is water that falls in threads and drops.
Material spray_material() {
    return {.maps = SharedMaps([] {
                return paint_trickles().cutout({linear_of({206, 226, 236}), glsl::stone_hues});
            }),
            .size = 1.1F,
            .roughness = 0.2F,
            .casts_shadow = false,
            .is_cutout = true,
            .is_flowing = true};
}

}  // namespace wend
