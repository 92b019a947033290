#include "builtin.h"

namespace wend {
namespace {

Canvas paint_mowing() {
    Random random(33);
    const Grid<float> tracks = tiling_noise({3, 40}, 3, 0.7F, random);
    Canvas canvas;
    canvas.fill([&](Texel& texel, glm::ivec2 at) {
        const float lie = std::clamp(
            4.0F * direction_at(3.0F * static_cast<float>(at.y) / canvas_side).x, -1.0F, 1.0F);
        texel = {0.0F, 1.0F + 0.24F * lie + 0.1F * tracks[at], 0.2F * lie};
    });
    return canvas;
}

}  // namespace

/// These are the stripes that a mower leaves. It is for laying over other layers of the ground.
Material mowing_material() {
    return {
        .maps = SharedMaps([] { return paint_mowing().maps({glm::vec3(0.2F), glsl::plant_hues}); }),
        .size = 12.0F};
}

}  // namespace wend
