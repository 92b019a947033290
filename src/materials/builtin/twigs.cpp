#include "builtin.h"

namespace wend {
namespace {

Canvas paint_twigs() {
    struct Shoot {
        glm::vec2 root;
        float turns;
        float length;
    };
    Random random(39);
    Canvas canvas(clear_texel);
    std::vector<Shoot> shoots{{{0.5F, 0.05F}, 0.25F, 0.24F}};
    while (!shoots.empty()) {
        const auto [root, turns, length] = shoots.back();
        shoots.pop_back();
        const glm::vec2 half = 0.5F * length * direction_at(1.0F + turns);
        canvas.stamp(root + half, half, 0.0025F + 0.028F * length,
                     [](Texel& texel, glm::vec2 at) { texel = {0.0F, 1.0F + 0.4F * at.y}; });
        for (const float side : {-1.0F, 1.0F}) {
            if (length > 0.06F) {
                const float turn = side * random.between(0.025F, 0.085F);
                shoots.push_back(
                    {root + 2.0F * half, turns + turn, length * random.between(0.62F, 0.8F)});
            }
        }
    }
    return canvas;
}

}  // namespace

/// It takes the place of the leaves of a tree that is bare.
Material twigs_material() {
    return {.maps = SharedMaps(
                [] { return paint_twigs().cutout({linear_of({112, 100, 92}), glsl::stone_hues}); }),
            .mapping = Mapping::fitted,
            .is_cutout = true};
}

}  // namespace wend
