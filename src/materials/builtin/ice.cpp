#include "builtin.h"

namespace wend {
namespace {

Canvas paint_ice() {
    constexpr glm::vec2 count(3.0F, 6.0F);
    Random random(24);
    Grid<glm::vec3> looks{glm::ivec2(count)};
    std::ranges::generate(looks.values(), [&] {
        return glm::vec3{random.unit(), random.unit(), random.unit()} - 0.5F;
    });
    const Grid<float> clouding = tiling_noise({9, 7}, 5, 0.5F, random);
    const Grid<float> cracks = tiling_noise({7, 4}, 5, 0.42F, random);
    const Grid<float> melting = tiling_noise({22, 7}, 2, 0.5F, random);
    const Grid<float> rime = tiling_noise({24, 24}, 4, 0.75F, random);
    Canvas canvas;
    canvas.fill([&](Texel& texel, glm::ivec2 at) {
        glm::vec2 place = (glm::vec2(at) + 0.5F) * count / float{canvas_side};
        place.x = glm::mod(place.x + 0.25F + 0.5F * std::floor(place.y), count.x);
        const glm::vec2 within = glm::fract(place) - 0.5F;
        const glm::vec2 inside = (0.5F - glm::abs(within)) / count;
        const float to_joint = std::min(inside.x, inside.y);
        const glm::vec3 look = looks[place];
        const glm::ivec2 own = (at + glm::ivec2(512.0F * (glm::vec2(look) + 0.5F))) % canvas_side;
        // A block is deepest in colour at its heart, and light gathers toward its foot.
        const float frost = glm::smoothstep(0.014F, 0.0F, to_joint + 0.009F * rime[at]);
        const float crack = glm::smoothstep(0.025F, 0.0F, std::abs(cracks[own])) *
                            glm::smoothstep(-0.2F, 0.4F, clouding[own]);
        const float glow = 0.7F * within.y + 0.45F * clouding[own] + 0.5F * look.z +
                           glm::smoothstep(0.06F, 0.0F, to_joint) * 0.4F;
        texel = {0.004F * glm::smoothstep(0.0F, 0.014F, to_joint) + 0.0022F * melting[own] +
                     0.012F * glm::dot(glm::vec2(look), within),
                 0.85F + 0.4F * glow + 0.4F * crack + 0.5F * frost,
                 0.7F * glow + 0.8F * crack + 1.2F * frost};
    });
    return canvas;
}

}  // namespace

/// These are sawn blocks of ice, with frost in their joints and their cracks.
Material ice_material() {
    return {.maps = SharedMaps([] {
                return paint_ice().maps({linear_of({122, 168, 196}), {0.5F, 0.15F, 0.0F}, 0.6F});
            }),
            .size = 2.9F,
            .roughness = 0.18F,
            .variation = {0.35F, {0.5F, 0.2F, 0.05F}}};
}

}  // namespace wend
