#include "builtin.h"

namespace wend {
namespace {

Canvas paint_stubble() {
    constexpr int rows = 9;
    constexpr int count = 15000;
    Random random(31);
    Canvas canvas({0.0F, 0.3F, 0.2F});
    for (int i = 0; i < count; ++i) {
        glm::vec2 root = random_point(random);
        const bool is_standing = i > count / 4;
        root.y =
            is_standing ? (std::floor(root.y * rows) + random.between(0.3F, 0.7F)) / rows : root.y;
        const glm::vec2 way = direction_at(random.unit());
        canvas.leaf(root, root + way * (is_standing ? 0.02F : 0.05F), 0.002F,
                    {is_standing ? 0.004F : 0.001F, random.between(0.8F, 1.4F),
                     random.between(-0.5F, 0.5F)});
    }
    return canvas;
}

}  // namespace

/// These are the rows of a reaped field, with straw strewn between them.
Material stubble_material() {
    return {.maps = SharedMaps([] {
                return paint_stubble().maps({linear_of({178, 148, 84}), glsl::stone_hues, 0.4F});
            }),
            .size = 3.6F,
            .variation = {0.3F, glsl::stone_hues}};
}

}  // namespace wend
