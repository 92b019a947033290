#include "builtin.h"

namespace wend {
namespace {

Canvas paint_leaves() {
    Random random(8);
    constexpr int count = 3600;
    Canvas canvas({0.0F, 0.08F});
    const Grid<float> sprays = tiling_noise({9, 9}, 2, 0.6F, random);
    for (int i = 0; i < count; ++i) {
        const glm::vec2 stalk = random_point(random);
        const float layer = static_cast<float>(i) / count;
        const float length = random.between(0.036F, 0.055F);
        const glm::vec2 way = direction_at(random.unit()) * length;
        if (sprays[stalk * float{canvas_side}] > 1.3F * layer - 1.25F) {
            canvas.leaf(stalk, stalk + way, 0.0135F, leaf_look(layer * layer, random));
        }
    }
    return canvas;
}

}  // namespace

/// This is the body of a hedge, from which sprigs stand out.
Material hedge_material() {
    return {.maps = SharedMaps([] {
                return paint_leaves().maps({0.85F * linear_of({60, 90, 42}), glsl::plant_hues});
            }),
            .size = 0.9F,
            .roughness = 0.6F,
            .variation = plant_variation,
            .foliage = Foliage{MaterialId::sprig, 0.26F}};
}

}  // namespace wend
