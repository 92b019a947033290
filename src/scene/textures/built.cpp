// What people lay and build.

#include <cmath>

#include "textures/canvas.h"

namespace wend {
namespace {

Canvas asphalt(Random& random) {
    Canvas canvas;
    const Grid<float> chips = mottling({128, 128}, 2, 0.9F, random);
    const Grid<float> wear = mottling({6, 6}, 5, 0.7F, random);
    canvas.wash([&](Grain& grain, glm::ivec2 at) {
        grain = {0.0008F * chips[at],
                 1.0F + 0.3F * chips[at] + 0.07F * wear[at] + (random.chance(0.012F) ? 0.7F : 0.0F),
                 0.3F * wear[at]};
    });
    return canvas;
}

Canvas concrete(Random& random) {
    Canvas canvas;
    const Grid<float> pores = mottling({64, 64}, 3, 0.8F, random);
    const Grid<float> blotches = mottling({5, 5}, 5, 0.65F, random);
    const Grid<float> streaks = mottling({30, 3}, 3, 0.6F, random);
    canvas.wash([&](Grain& grain, glm::ivec2 at) {
        const float board_mark = at.y % 128 == 0 ? 0.35F : 0.0F;
        const float joint = at.x < 3 ? 1.0F : board_mark;
        grain = {0.0004F * pores[at] - 0.002F * joint,
                 (1.0F + 0.05F * pores[at] + 0.12F * blotches[at] + 0.08F * streaks[at]) *
                     (1.0F - 0.45F * joint),
                 0.4F * blotches[at]};
    });
    return canvas;
}

/// `count` lengths that differ by up to `spread` of their mean and sum to 1, as their ends from 0.
std::vector<float> divisions(int count, float spread, Random& random) {
    std::vector<float> ends{0.0F};
    for (int i = 0; i < count; ++i) {
        ends.push_back(ends.back() + 1.0F + random.between(-spread, spread));
    }
    for (float& end : ends) {
        end /= ends.back();
    }
    return ends;
}

Canvas masonry(Random& random) {
    constexpr float joint = 0.0028F;
    constexpr float arris = 0.011F;
    const Grid<float> chipping = mottling({22, 22}, 4, 0.6F, random);
    const Grid<float> tooling = mottling({30, 44}, 4, 0.7F, random);
    const Grid<float> lichen = mottling({9, 9}, 6, 0.78F, random);
    Canvas canvas({0.0F, 0.5F, 0.2F});
    const std::vector<float> courses = divisions(11, 0.35F, random);
    for (std::size_t course = 0; course + 1 < courses.size(); ++course) {
        const std::vector<float> blocks = divisions(4 + random.below(3), 0.5F, random);
        const float bond = random.unit();
        for (std::size_t block = 0; block + 1 < blocks.size(); ++block) {
            const glm::vec2 low(bond + blocks[block], courses[course]);
            const glm::vec2 half =
                (glm::vec2(bond + blocks[block + 1], courses[course + 1]) - low) / 2.0F;
            const glm::vec2 tilt = 0.16F * (anywhere(random) - 0.5F);
            const Grain look{random.between(0.005F, 0.009F), random.between(0.76F, 1.24F),
                             random.between(-0.55F, 0.55F)};
            canvas.stamp(low + half, {half.x, 0.0F}, half.y, [&](Grain& grain, glm::vec2 at) {
                const glm::ivec2 texel =
                    glm::ivec2((low + half + at * half) * float{surface_side}) & (surface_side - 1);
                const glm::vec2 out = glm::abs(at * half) - half + arris;
                const float inside = arris - glm::length(glm::max(out, 0.0F)) - joint +
                                     0.0035F * chipping[texel] *
                                         glm::smoothstep(-0.01F, 0.0F, std::max(out.x, out.y));
                const float face = glm::smoothstep(0.0F, 0.7F * arris, inside);
                const float stone = glm::smoothstep(-0.001F, 0.0015F, inside);
                grain = {face * (look.height + glm::dot(tilt, at * half)) +
                             stone * (0.0022F * chipping[texel] + 0.0012F * tooling[texel]),
                         glm::mix(0.5F, look.brightness * (0.8F + 0.2F * face), stone) *
                             (1.0F + 0.17F * tooling[texel] + 0.16F * lichen[texel]),
                         stone * look.hue + 0.35F * lichen[texel]};
            });
        }
    }
    return canvas;
}

}  // namespace

Picture paint_built(Surface surface) {
    Random random(static_cast<std::uint64_t>(surface));
    switch (surface) {
    case Surface::asphalt:
        return asphalt(random).surface();
    case Surface::concrete:
        return concrete(random).surface();
    default:
        return masonry(random).surface();
    }
}

}  // namespace wend
