#include <cmath>

#include "builtin.h"

namespace wend {
namespace {

Canvas paint_frond() {
    Random random(14);
    Canvas canvas(clear_texel);
    const auto shoot = [&](glm::vec2 from, float turns, float length) {
        const glm::vec2 way = direction_at(turns);
        canvas.leaf(from, from + way * length, 0.007F, twig_texel);
        const int needles = static_cast<int>(330.0F * length);
        for (int i = 0; i < needles; ++i) {
            const float along = static_cast<float>(i) / static_cast<float>(needles);
            const glm::vec2 root = from + way * length * along;
            const glm::vec2 tip =
                root + direction_at(1.0F + turns + random.between(-0.19F, 0.19F)) *
                           random.between(0.025F, 0.042F);
            canvas.leaf(root, tip, 0.0042F, leaf_look(0.25F + 0.7F * along * along, random));
        }
    };
    constexpr int shoots = 34;
    for (int i = 0; i < shoots; ++i) {
        const float along = 0.06F + 0.8F * static_cast<float>(i) / shoots;
        const float length =
            std::min(0.22F + 1.3F * along, 0.7F * (1.02F - along)) * random.between(0.75F, 1.05F);
        shoot({0.5F, along}, 0.25F + (i % 2 == 0 ? 1.0F : -1.0F) * random.between(0.12F, 0.17F),
              length);
    }
    shoot({0.5F, 0.02F}, 0.25F, 0.92F);
    return canvas;
}

}  // namespace

/// This is one bough of needles. It grows from the middle of its first row.
Material spruce_leaves_material() {
    return {.maps = SharedMaps(
                [] { return paint_frond().cutout({linear_of({50, 74, 46}), glsl::plant_hues}); }),
            .mapping = Mapping::fitted,
            .roughness = 0.7F,
            .translucency = 0.2F,
            .variation = {0.0F, glsl::plant_hues},
            .is_cutout = true};
}

}  // namespace wend
