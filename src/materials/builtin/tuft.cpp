#include "builtin.h"

namespace wend {
namespace {

Canvas paint_tuft() {
    Random random(15);
    constexpr int count = 130;
    Canvas canvas(clear_texel);
    for (int i = 0; i < count; ++i) {
        const glm::vec2 root(random.between(0.25F, 0.75F), random.between(0.02F, 0.3F));
        const glm::vec2 way =
            direction_at(0.25F - 0.16F * (root.x - 0.5F) + random.between(-0.025F, 0.025F));
        const glm::vec2 tip = root + way * random.between(0.3F, 0.66F);
        canvas.leaf(root, tip, 0.008F,
                    leaf_look(0.3F + 0.7F * static_cast<float>(i) / count, random));
    }
    return canvas;
}

}  // namespace

/// Cards of this stand on a bank. It grows from the middle of its first row.
Material tuft_material() {
    return {.maps = SharedMaps(
                [] { return paint_tuft().cutout({linear_of({94, 116, 54}), glsl::plant_hues}); }),
            .mapping = Mapping::fitted,
            .roughness = 0.6F,
            .translucency = 0.25F,
            .variation = {0.0F, glsl::plant_hues},
            .casts_shadow = false,
            .is_cutout = true};
}

}  // namespace wend
