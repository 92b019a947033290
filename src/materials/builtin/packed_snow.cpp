#include "builtin.h"

namespace wend {
namespace {

Canvas paint_packed_snow() {
    Random random(25);
    const Grid<float> lumps = tiling_noise({10, 10}, 5, 0.5F, random);
    Canvas canvas;
    canvas.fill([&](Texel& texel, glm::ivec2 at) {
        const float grain = random.between(-1.0F, 1.0F);
        texel = {0.009F * lumps[at] + 0.00015F * grain, 1.0F + 0.07F * lumps[at] + 0.03F * grain,
                 lumps[at]};
    });
    return canvas;
}

}  // namespace

/// It lies on walls and paths, in lumps.
Material packed_snow_material() {
    return {
        .maps = SharedMaps([] {
            return paint_packed_snow().maps({{0.68F, 0.71F, 0.77F}, {0.1F, 0.04F, -0.04F}, 1.0F});
        }),
        .size = 2.6F,

        .roughness = 0.6F,
        .variation = {0.15F, {0.1F, 0.04F, -0.04F}}};
}

}  // namespace wend
