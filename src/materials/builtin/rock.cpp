#include <cmath>

#include "builtin.h"

namespace wend {
namespace {

Canvas paint_rock() {
    Random random(3);
    // There are slabs at every scale. Each is a tilted plane that falls away at its edges.
    Canvas canvas({-1.0F});
    for (int i = 0; i < 900; ++i) {
        const float radius = 0.24F / (1.0F + 0.012F * static_cast<float>(i));
        const glm::vec2 tilt = random_point(random) - 0.5F;
        const glm::vec2 skew = random_point(random) - 0.5F;
        const Texel look{random.between(0.0F, 0.035F) + 0.000012F * static_cast<float>(i),
                         random.between(0.85F, 1.15F), random.between(-0.35F, 0.35F)};
        const glm::vec2 centre = random_point(random);
        canvas.stamp(
            centre, radius * direction_at(random.between(0.02F, 0.1F)), 0.5F * radius,
            [&](Texel& texel, glm::vec2 at) {
                const glm::vec2 out = glm::abs(1.45F * (at + 0.6F * skew * glm::vec2(at.y, at.x)));
                const float edge = std::max({out.x, out.y, 0.68F * (out.x + out.y)});
                const float height = look.height + radius * (0.28F * glm::dot(tilt, at) -
                                                             0.9F * std::max(edge - 0.7F, 0.0F));
                if (height > texel.height) {
                    texel = {height,
                             look.brightness * (1.0F - 0.9F * std::clamp(edge - 0.68F, 0.0F, 0.5F)),
                             look.hue};
                }
            });
    }
    const Grid<float> pitting = tiling_noise({12, 20}, 5, 0.62F, random);
    const Grid<float> stains = tiling_noise({10, 4}, 6, 0.75F, random);
    canvas.fill([&](Texel& texel, glm::ivec2 at) {
        texel = {std::max(texel.height, -0.02F) + 0.007F * pitting[at],
                 texel.brightness * (1.0F + 0.16F * pitting[at] + 0.2F * stains[at]),
                 texel.hue + 0.4F * stains[at]};
    });
    return canvas;
}

}  // namespace

/// It covers ground that is too steep for anything to grow.
Material rock_material() {
    return {.maps = SharedMaps([] {
                return paint_rock().maps({{0.165F, 0.152F, 0.135F}, glsl::stone_hues, 1.0F});
            }),
            .size = 5.3F,
            .variation = {0.5F, 1.6F * glsl::stone_hues}};
}

}  // namespace wend
