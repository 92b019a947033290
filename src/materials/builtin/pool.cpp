#include "builtin.h"

namespace wend {
namespace {

Canvas paint_rings() {
    Random random(43);
    const Grid<float> rings = tiling_noise({5, 14}, 3, 0.45F, random);
    Canvas canvas;
    canvas.fill([&](Texel& texel, glm::ivec2 at) {
        const float crest = glm::smoothstep(0.15F, 0.0F, std::abs(rings[at] - 0.3F));
        texel = {0.012F * rings[at], 0.9F + 0.3F * rings[at] + 0.6F * crest, 0.3F * crest};
    });
    return canvas;
}

}  // namespace

/// This is the water in a basin.
Material pool_material() {
    return {.maps = SharedMaps(
                [] { return paint_rings().maps({linear_of({62, 108, 116}), glsl::stone_hues}); }),
            .size = 1.4F,
            .roughness = 0.12F,
            .casts_shadow = false,
            .is_flowing = true};
}

}  // namespace wend
