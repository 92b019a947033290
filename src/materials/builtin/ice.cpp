#include "builtin.h"

namespace wend {
namespace {

Canvas paint_ice() {
    Random random(24);
    Canvas canvas = paint_masonry(
        {.courses = 6, .fewest_blocks = 2, .spread = 0.15F, .joint = 0.004F, .arris = 0.016F});
    const Grid<float> clouding = tiling_noise({7, 9}, 5, 0.55F, random);
    const Grid<float> cracks = tiling_noise({8, 5}, 4, 0.45F, random);
    const Grid<float> melting = tiling_noise({16, 8}, 2, 0.5F, random);
    canvas.fill([&](Texel& texel, glm::ivec2 at) {
        const float crack = glm::smoothstep(0.03F, 0.0F, std::abs(cracks[at])) *
                            glm::smoothstep(-0.2F, 0.4F, melting[at]);
        const float frost = glm::smoothstep(0.005F, 0.0F, texel.height);
        if (texel.height < 0.0003F) {
            texel = {.height = 0.003F, .brightness = 0.9F + 0.1F * melting[at], .ink = 1};
            return;
        }
        texel = {
            0.003F + 0.2F * texel.height + 0.003F * melting[at],
            0.75F + 0.25F * texel.brightness + 0.25F * clouding[at] + 0.4F * crack + 0.2F * frost,
            0.6F * texel.hue + 0.7F * clouding[at] + crack + frost};
    });
    return canvas;
}

}  // namespace

/// These are sawn blocks of ice, with frost in their joints and their cracks.
Material ice_material() {
    return {.maps = SharedMaps([] {
                return paint_ice().maps({.albedo = linear_of({112, 176, 214}),
                                         .hues = {0.6F, 0.25F, 0.1F},
                                         .relief = 0.45F,
                                         .inks = {{226, 236, 246}}});
            }),
            .size = 2.9F,
            .roughness = 0.22F,
            .variation = {0.35F, {0.5F, 0.2F, 0.05F}}};
}

}  // namespace wend
