#include "builtin.h"

namespace wend {
namespace {

Canvas paint_sandstone() {
    Random random(26);
    Canvas canvas = paint_rock();
    const Grid<float> bands = tiling_noise({1, 9}, 2, 0.6F, random);
    const Grid<float> laminae = tiling_noise({2, 50}, 3, 0.7F, random);
    const Grid<float> bends = tiling_noise({3, 4}, 3, 0.4F, random);
    const Grid<float> varnish = tiling_noise({26, 2}, 4, 0.65F, random);
    canvas.fill([&](Texel& texel, glm::ivec2 at) {
        const glm::ivec2 bent(
            at.x, (at.y + canvas_side + static_cast<int>(14.0F * bends[at])) % canvas_side);
        const float band = glm::smoothstep(-0.3F, 0.4F, bands[bent]) * 2.0F - 1.0F;
        texel = {
            0.3F * texel.height + 0.0016F * laminae[bent],
            (0.7F + 0.3F * texel.brightness) * (1.0F + 0.12F * band + 0.16F * laminae[bent] -
                                                0.3F * glm::smoothstep(0.2F, 0.8F, varnish[at])),
            0.55F * band + 0.4F * laminae[bent]};
    });
    return canvas;
}

}  // namespace

/// It has thin beds of red and cream, which the wind has scoured smooth.
Material sandstone_material() {
    return {
        .maps = SharedMaps([] {
            return paint_sandstone().maps({linear_of({168, 104, 68}), {0.14F, 0.42F, 0.62F}, 0.8F});
        }),
        .size = 5.0F,
        .variation = {0.3F, {0.08F, 0.2F, 0.3F}}};
}

}  // namespace wend
