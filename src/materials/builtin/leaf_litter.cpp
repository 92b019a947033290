#include "builtin.h"

namespace wend {
namespace {

Canvas paint_litter() {
    constexpr int count = 4200;
    Random random(29);
    Canvas canvas({0.0F, 0.25F});
    for (int i = 0; i < count; ++i) {
        const glm::vec2 stalk = random_point(random);
        const glm::vec2 way = direction_at(random.unit());
        Texel look = leaf_look(static_cast<float>(i) / count, random);
        look.hue = random.between(-1.0F, 1.0F);
        canvas.leaf(stalk, stalk + way * random.between(0.03F, 0.05F), 0.0135F, look);
    }
    return canvas;
}

}  // namespace

/// These are fallen leaves, from red through brown to gold.
Material leaf_litter_material() {
    return {.maps = SharedMaps([] {
                return paint_litter().maps({linear_of({150, 88, 36}), {0.25F, 0.75F, 0.2F}, 0.25F});
            }),
            .size = 2.4F,
            .variation = {0.45F, {0.15F, 0.55F, 0.1F}}};
}

}  // namespace wend
