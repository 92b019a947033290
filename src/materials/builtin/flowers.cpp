#include "builtin.h"

namespace wend {
namespace {

constexpr std::uint8_t pollen_ink = 5;

void paint_blossom(Canvas& canvas, glm::vec2 heart, std::uint8_t ink, Random& random) {
    const float turns = random.unit();
    const float radius = random.between(0.02F, 0.032F);
    for (int petal = 0; petal < 7; ++petal) {
        const glm::vec2 way =
            direction_at(turns + static_cast<float>(petal) / 7.0F) * glm::vec2(1.0F, 0.8F);
        canvas.leaf(heart, heart + radius * way, 0.33F * radius,
                    {.brightness = random.between(0.75F, 1.0F), .ink = ink});
    }
    canvas.leaf(heart - 0.005F, heart + 0.005F, 0.006F, {.ink = pollen_ink});
}

Canvas paint_flowers() {
    Random random(37);
    Canvas canvas(clear_texel);
    for_each_place(glm::ivec2(2), [&](glm::ivec2 clump) {
        const glm::vec2 root = 0.5F * glm::vec2(clump) + glm::vec2(0.25F, 0.02F);
        const auto shoot = [&](float spread, float least, float most) {
            const glm::vec2 way = direction_at(0.25F + random.between(-spread, spread));
            return root + way * glm::vec2(0.8F, 1.0F) * random.between(least, most);
        };
        for (int leaf = 0; leaf < 70; ++leaf) {
            const glm::vec2 tip = shoot(0.19F, 0.1F, 0.28F);
            canvas.leaf(glm::mix(root, tip, 0.4F), tip, 0.012F,
                        leaf_look(static_cast<float>(leaf) / 70.0F, random));
        }
        for (int stem = 0; stem < 24; ++stem) {
            const glm::vec2 heart = shoot(0.1F, 0.18F, 0.42F);
            canvas.leaf(root, heart, 0.003F, {});
            paint_blossom(canvas, heart, static_cast<std::uint8_t>(1 + clump.x + 2 * clump.y),
                          random);
        }
    });
    return canvas;
}

}  // namespace

/// It has four clumps in two rows. Each grows from the middle of its own first row.
Material flowers_material() {
    return {.maps = SharedMaps([] {
                return paint_flowers().cutout({.albedo = linear_of({68, 104, 46}),
                                               .hues = glsl::plant_hues,
                                               .inks = {{214, 44, 52},
                                                        {136, 92, 214},
                                                        {244, 240, 230},
                                                        {238, 118, 168},
                                                        {246, 200, 40}}});
            }),
            .mapping = Mapping::fitted,
            .roughness = 0.6F,
            .translucency = 0.2F,
            .variation = {0.0F, glsl::plant_hues},
            .casts_shadow = false,
            .is_cutout = true,
            .is_plant = true};
}

}  // namespace wend
