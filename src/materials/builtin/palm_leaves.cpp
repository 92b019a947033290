#include "builtin.h"

namespace wend {
namespace {

Canvas paint_palm_frond() {
    constexpr int leaflets = 64;
    Random random(41);
    Canvas canvas(clear_texel);
    for (int i = 0; i < leaflets; ++i) {
        const float along = static_cast<float>(i) / leaflets;
        const glm::vec2 root(0.5F, 0.1F + 0.8F * along);
        const float reach =
            0.47F * std::min(0.55F + 2.0F * along, 1.0F) * std::sqrt(1.03F - along * along * along);
        const glm::vec2 way((i % 2 == 0 ? reach : -reach) * random.between(0.85F, 1.0F), 0.095F);
        canvas.leaf(root, root + way, 0.0105F, leaf_look(random.between(0.4F, 0.9F), random));
    }
    canvas.leaf({0.5F, 0.0F}, {0.5F, 0.98F}, 0.016F, {0.0F, 1.3F, 0.9F});
    return canvas;
}

}  // namespace

/// This is one frond. It grows from the middle of its first row.
Material palm_leaves_material() {
    return {.maps = SharedMaps([] {
                return paint_palm_frond().cutout({linear_of({84, 116, 48}), glsl::plant_hues});
            }),
            .mapping = Mapping::fitted,
            .roughness = 0.6F,
            .translucency = 0.45F,
            .variation = {0.0F, glsl::plant_hues},
            .is_cutout = true};
}

}  // namespace wend
