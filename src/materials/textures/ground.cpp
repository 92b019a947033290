#include <cmath>

#include "textures/patterns.h"

namespace wend {
namespace {

void scatter_blades(Canvas& canvas, int count, float length, const Grid<float>& lushness,
                    Random& random) {
    const Grid<float> lie = tiling_noise({7, 7}, 2, 0.6F, random);
    for (int i = 0; i < count; ++i) {
        const glm::vec2 root = random_point(random);
        const glm::ivec2 place = root * float{canvas_side};
        const float layer = static_cast<float>(i) / static_cast<float>(count);
        const glm::vec2 way =
            direction_at(1.0F + 0.7F * lie[place] + random.between(-0.22F, 0.22F));
        const glm::vec2 tip = root + way * length * random.between(0.5F, 1.3F);
        const bool is_dead = random.chance(0.07F);
        const Texel look{
            0.003F * layer + 0.004F * lushness[place],
            (0.55F + 0.75F * layer + 0.2F * lushness[place]) * (is_dead ? 1.35F : 1.0F),
            is_dead ? 1.0F : random.between(-0.35F, 0.35F) - 0.35F * lushness[place]};
        canvas.leaf(root, tip, 0.0024F, look);
    }
}

}  // namespace

void scatter_stones(Canvas& canvas, int count, float least, float most, Random& random) {
    for (int i = 0; i < count; ++i) {
        const float size = random.unit();
        const float radius = glm::mix(least, most, size * size * size);
        const float base = random.between(0.0F, least);
        const Texel look{0.0F, random.between(0.75F, 1.35F), random.between(-0.8F, 0.8F)};
        const glm::vec2 centre = random_point(random);
        const glm::vec2 axis = radius * direction_at(random.unit());
        canvas.stamp(centre, axis, radius * random.between(0.6F, 0.9F),
                     [&](Texel& texel, glm::vec2 at) {
                         const float dome = std::sqrt(std::max(1.0F - glm::dot(at, at), 0.0F));
                         if (const float height = base + 0.5F * radius * dome;
                             dome > 0.0F && height > texel.height) {
                             texel = {height, look.brightness * (0.62F + 0.45F * dome), look.hue};
                         }
                     });
    }
}

Canvas paint_grass() {
    Random random(0);
    Canvas canvas({0.0F, 0.4F, 0.3F});
    scatter_blades(canvas, 26000, 0.035F, tiling_noise({12, 12}, 2, 0.7F, random), random);
    return canvas;
}

Canvas paint_heath() {
    Random random(1);
    Canvas canvas;
    const Grid<float> tussocks = tiling_noise({14, 14}, 5, 0.75F, random);
    const Grid<float> stains = tiling_noise({9, 9}, 5, 0.8F, random);
    canvas.fill([&](Texel& texel, glm::ivec2 at) {
        texel = {0.006F * tussocks[at], 0.9F + 0.35F * tussocks[at], 0.6F * stains[at]};
    });
    scatter_stones(canvas, 500, 0.003F, 0.018F, random);
    scatter_blades(canvas, 5000, 0.022F, tussocks, random);
    return canvas;
}

Canvas paint_sand() {
    Random random(2);
    Canvas canvas;
    const Grid<float> drift = tiling_noise({4, 5}, 3, 0.5F, random);
    const Grid<float> damp = tiling_noise({8, 8}, 5, 0.7F, random);
    canvas.fill([&](Texel& texel, glm::ivec2 at) {
        const float ripple =
            direction_at(20.0F * static_cast<float>(at.y) / canvas_side + 1.5F * drift[at] + 3.0F)
                .x;
        const float speck = random.between(-1.0F, 1.0F);
        texel = {0.0007F * ripple * (1.0F + damp[at]) + 0.003F * damp[at] + 0.00015F * speck,
                 1.0F + 0.07F * damp[at] + 0.09F * speck, 0.3F * drift[at]};
    });
    scatter_stones(canvas, 260, 0.0015F, 0.007F, random);
    return canvas;
}

}  // namespace wend
