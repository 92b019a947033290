#include "builtin.h"

namespace wend {
namespace {

Canvas paint_bricks() {
    constexpr glm::vec2 count(8.0F, 24.0F);
    Random random(20);
    Grid<glm::vec3> looks{glm::ivec2(count)};
    std::ranges::generate(looks.values(), [&] {
        const float burning = random.chance(0.12F) ? 0.55F : 1.0F;
        return glm::vec3{random.unit(), burning * random.between(0.8F, 1.2F),
                         random.between(-0.7F, 0.7F)};
    });
    const Grid<float> pitting = tiling_noise({60, 60}, 3, 0.7F, random);
    const Grid<float> stains = tiling_noise({6, 9}, 5, 0.7F, random);
    Canvas canvas;
    canvas.fill([&](Texel& texel, glm::ivec2 at) {
        glm::vec2 place = (glm::vec2(at) + 0.5F) * count / float{canvas_side};
        place.x = glm::mod(place.x + 0.25F + 0.5F * std::floor(place.y), count.x);
        const glm::vec2 inside = (0.5F - glm::abs(glm::fract(place) - 0.5F)) / count;
        const float face =
            glm::smoothstep(0.002F, 0.005F, std::min(inside.x, inside.y) + 0.0012F * pitting[at]);
        const glm::vec3 look = looks[place];
        const float grime = 1.0F + 0.16F * pitting[at] + 0.2F * stains[at];
        texel = {face * (0.002F + 0.0012F * look.x) + 0.0004F * pitting[at], look.y * grime,
                 look.z};
        if (face < 0.2F) {
            texel = {.height = texel.height, .brightness = 0.85F * grime, .ink = 1};
        }
    });
    return canvas;
}

}  // namespace

/// These are red bricks in stretcher bond, with pale mortar.
Material brick_material() {
    return {.maps = SharedMaps([] {
                return paint_bricks().maps({.albedo = linear_of({142, 74, 54}),
                                            .hues = {0.12F, 0.3F, 0.15F},
                                            .inks = {{168, 158, 140}}});
            }),
            .size = 1.9F,
            .roughness = 0.85F,
            .variation = stone_variation,
            .is_mossy = true,
            .is_submersible = true};
}

}  // namespace wend
