#include <cmath>

#include "textures/patterns.h"

namespace wend {

Texel leaf_look(float layer, Random& random) {
    return {0.02F * layer, (0.42F + 0.85F * layer) * random.between(0.8F, 1.2F),
            0.5F * layer + random.between(-0.5F, 0.3F)};
}

Canvas paint_bark() {
    Random random(11);
    Canvas canvas;
    const Grid<float> furrows = tiling_noise({20, 4}, 4, 0.65F, random);
    const Grid<float> scars = tiling_noise({7, 12}, 4, 0.7F, random);
    canvas.fill([&](Texel& texel, glm::ivec2 at) {
        texel = {0.01F * std::abs(furrows[at]),
                 (0.6F + std::min(1.3F * std::abs(furrows[at]), 0.8F)) *
                     (1.0F - 0.45F * glm::smoothstep(0.45F, 0.7F, scars[at])),
                 0.4F * scars[at]};
    });
    return canvas;
}

Canvas paint_leaf_cluster(int twigs, int leaves_a_twig, float leaf_length, std::uint64_t seed) {
    Random random(seed);
    Canvas canvas(clear_texel);
    const glm::vec2 middle(0.5F);
    for (int i = 0; i < twigs; ++i) {
        const float layer = static_cast<float>(i) / static_cast<float>(twigs);
        const float turns = 0.382F * static_cast<float>(i) + random.between(0.0F, 0.1F);
        const glm::vec2 end = middle + direction_at(turns) * (0.49F - leaf_length) *
                                           random.between(0.6F, 1.0F) *
                                           (1.0F - 0.35F * layer * layer);
        const glm::vec2 fork = middle + 0.3F * (random_point(random) - 0.5F);
        canvas.leaf(fork, end, 0.005F, twig_texel);
        for (int j = 0; j < leaves_a_twig; ++j) {
            const float along = static_cast<float>(j + 1) / static_cast<float>(leaves_a_twig);
            const glm::vec2 stalk = glm::mix(fork, end, 0.1F + 0.9F * along) +
                                    0.35F * leaf_length * (random_point(random) - 0.5F);
            const float splay =
                (j % 2 == 0 ? 1.0F : -1.0F) * random.between(0.06F, 0.2F) * (1.25F - along);
            const float length = leaf_length * random.between(0.65F, 0.85F);
            canvas.leaf(stalk, stalk + direction_at(1.0F + turns + splay) * length, 0.31F * length,
                        leaf_look(0.05F + 0.65F * layer + 0.3F * along, random));
        }
    }
    return canvas;
}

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
            const float needle = random.between(0.025F, 0.042F);
            const glm::vec2 tip =
                root + direction_at(1.0F + turns + random.between(-0.19F, 0.19F)) * needle;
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

Canvas paint_tuft() {
    Random random(15);
    constexpr int count = 130;
    Canvas canvas(clear_texel);
    for (int i = 0; i < count; ++i) {
        const float height = random.between(0.02F, 0.3F);
        const glm::vec2 root(random.between(0.25F, 0.75F), height);
        const glm::vec2 way =
            direction_at(0.25F - 0.16F * (root.x - 0.5F) + random.between(-0.025F, 0.025F));
        const glm::vec2 tip = root + way * random.between(0.3F, 0.66F);
        canvas.leaf(root, tip, 0.008F,
                    leaf_look(0.3F + 0.7F * static_cast<float>(i) / count, random));
    }
    return canvas;
}

Canvas paint_bough() {
    return paint_leaf_cluster(30, 16, 0.068F, 13);
}

}  // namespace wend
