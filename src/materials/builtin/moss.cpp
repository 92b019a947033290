#include "builtin.h"

namespace wend {
namespace {

Canvas paint_moss() {
    Random random(30);
    const Grid<float> cushions = tiling_noise({14, 14}, 5, 0.6F, random);
    const Grid<float> drying = tiling_noise({6, 6}, 5, 0.7F, random);
    Canvas canvas;
    canvas.fill([&](Texel& texel, glm::ivec2 at) {
        const float height = std::sqrt(std::abs(cushions[at]));
        texel = {0.008F * height, 0.5F + 0.9F * height + random.between(-0.2F, 0.2F), drying[at]};
    });
    scatter_stones(canvas, 60, 0.004F, 0.03F, random);
    return canvas;
}

}  // namespace

/// It grows in cushions.
Material moss_material() {
    return {.maps = SharedMaps(
                [] { return paint_moss().maps({linear_of({74, 96, 36}), glsl::plant_hues}); }),
            .size = 2.2F,
            .variation = plant_variation};
}

}  // namespace wend
