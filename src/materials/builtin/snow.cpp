#include "builtin.h"

namespace wend {
namespace {

/// Each drift rises slowly on its windward side, and falls steeply in its lee.
Canvas paint_drifts() {
    Random random(14);
    Canvas canvas;
    const Grid<float> bends = tiling_noise({3, 3}, 4, 0.45F, random);
    const Grid<float> depths = tiling_noise({4, 4}, 2, 0.5F, random);
    const Grid<float> scouring = tiling_noise({30, 7}, 4, 0.6F, random);
    canvas.fill([&](Texel& texel, glm::ivec2 at) {
        const float phase =
            glm::fract(static_cast<float>(at.x + 3 * at.y) / canvas_side + 1.1F * bends[at] + 4.0F);
        const float drift = glm::smoothstep(0.0F, 0.8F, phase) * glm::smoothstep(1.0F, 0.8F, phase);
        const float depth = glm::smoothstep(-0.5F, 0.6F, depths[at]);
        const float lee =
            depth * glm::smoothstep(0.78F, 0.86F, phase) * glm::smoothstep(1.0F, 0.88F, phase);
        texel = {0.028F * depth * drift + 0.0022F * scouring[at] * (1.0F - lee) +
                     0.0001F * random.unit(),
                 1.0F + 0.2F * depth * (drift - 0.5F) + 0.08F * scouring[at] - 0.3F * lee,
                 0.5F * depth * (drift - 0.5F) - lee};
    });
    return canvas;
}

}  // namespace

/// Its hollows are bluer than its crests.
Material snow_material() {
    constexpr glm::vec3 hues(0.13F, 0.05F, -0.07F);
    return {.maps = SharedMaps(
                [hues] { return paint_drifts().maps({{0.58F, 0.61F, 0.67F}, hues, 1.0F}); }),
            .size = 13.0F,
            .roughness = 0.55F,
            .variation = {0.45F, 1.5F * hues}};
}

}  // namespace wend
