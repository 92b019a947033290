#include "builtin.h"

namespace wend {
namespace {

Canvas paint_thicket() {
    constexpr int count = 1100;
    Random random(23);
    Canvas canvas({0.0F, 0.08F});
    for (int i = 0; i < count; ++i) {
        const float layer = static_cast<float>(i) / count;
        const glm::vec2 root = random_point(random);
        const Texel look = leaf_look(layer * layer, random);
        if (i % 8 == 0) {
            canvas.leaf(root, root + glm::vec2(0.01F, 0.8F), 0.007F, look);
        } else {
            canvas.leaf(root, root + 0.2F * direction_at(random.between(0.05F, 0.45F)), 0.01F,
                        look);
        }
    }
    return canvas;
}

}  // namespace

/// This is the depth of a stand of maize, behind the plants that are modelled.
Material maize_thicket_material() {
    return {.maps = SharedMaps([] {
                return paint_thicket().maps({linear_of({92, 88, 36}), {0.6F, 0.15F, 0.05F}, 0.3F});
            }),
            .size = 2.0F,
            .variation = {0.5F, 0.6F * glsl::plant_hues}};
}

}  // namespace wend
