#include "builtin.h"

namespace wend {
namespace {

Canvas paint_planks() {
    constexpr int count = 12;
    Random random(21);
    std::array<glm::vec3, count> looks{};
    std::ranges::generate(looks, [&] {
        return glm::vec3{random.unit(), random.between(0.7F, 1.25F), random.between(-0.8F, 0.6F)};
    });
    const Grid<float> grain = tiling_noise({120, 3}, 3, 0.7F, random);
    const Grid<float> knots = tiling_noise({26, 12}, 2, 0.5F, random);
    Canvas canvas;
    canvas.fill([&](Texel& texel, glm::ivec2 at) {
        const float across =
            glm::mod(static_cast<float>(count * at.x) / canvas_side + 0.5F, float{count});
        const glm::vec3 look = looks.at(static_cast<std::size_t>(across));
        const glm::ivec2 own(at.x, (at.y + static_cast<int>(look.x * canvas_side)) % canvas_side);
        const float face = glm::smoothstep(0.5F, 0.43F, std::abs(glm::fract(across) - 0.5F));
        const float knot = glm::smoothstep(0.6F, 0.8F, knots[own]);
        texel = {face * (0.004F + 0.002F * look.x + 0.0005F * grain[own]),
                 (0.2F + 0.8F * face) * look.y * (1.0F + 0.3F * grain[own] - 0.5F * knot),
                 look.z + 0.4F * grain[own]};
    });
    return canvas;
}

}  // namespace

/// These are weathered boards, which stand upright.
Material planks_material() {
    return {.maps = SharedMaps([] {
                return paint_planks().maps({linear_of({128, 104, 78}), 1.4F * glsl::stone_hues});
            }),
            .size = 2.2F,
            .roughness = 0.8F,
            .variation = stone_variation,
            .is_mossy = true};
}

}  // namespace wend
