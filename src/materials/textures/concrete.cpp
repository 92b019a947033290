#include "textures/patterns.h"

namespace wend {

Canvas paint_concrete() {
    Random random(6);
    Canvas canvas;
    const Grid<float> pores = tiling_noise({64, 64}, 3, 0.8F, random);
    const Grid<float> blotches = tiling_noise({5, 5}, 5, 0.65F, random);
    const Grid<float> streaks = tiling_noise({30, 3}, 3, 0.6F, random);
    canvas.fill([&](Texel& texel, glm::ivec2 at) {
        const float board_mark = at.y % 128 == 0 ? 0.35F : 0.0F;
        const float joint = at.x < 3 ? 1.0F : board_mark;
        texel = {0.0004F * pores[at] - 0.002F * joint,
                 (1.0F + 0.05F * pores[at] + 0.12F * blotches[at] + 0.08F * streaks[at]) *
                     (1.0F - 0.45F * joint),
                 0.4F * blotches[at]};
    });
    return canvas;
}

}  // namespace wend
