// What lies on the land and the water.

#include <cmath>

#include "textures/canvas.h"

namespace wend {
namespace {

/// Rounded stones, each lying where there is room for it.
void strew_stones(Canvas& canvas, int count, float least, float most, Random& random) {
    for (int i = 0; i < count; ++i) {
        const float size = random.unit();
        const float radius = glm::mix(least, most, size * size * size);
        const float base = random.between(0.0F, least);
        const Grain look{0.0F, random.between(0.75F, 1.35F), random.between(-0.8F, 0.8F)};
        const glm::vec2 centre = anywhere(random);
        const glm::vec2 axis = radius * direction_at(random.unit());
        canvas.stamp(centre, axis, radius * random.between(0.6F, 0.9F),
                     [&](Grain& grain, glm::vec2 at) {
                         const float dome = std::sqrt(std::max(1.0F - glm::dot(at, at), 0.0F));
                         if (const float height = base + 0.5F * radius * dome;
                             dome > 0.0F && height > grain.height) {
                             grain = {height, look.brightness * (0.62F + 0.45F * dome), look.hue};
                         }
                     });
    }
}

void strew_blades(Canvas& canvas, int count, float length, const Grid<float>& lushness,
                  Random& random) {
    const Grid<float> lie = mottling({7, 7}, 2, 0.6F, random);
    for (int i = 0; i < count; ++i) {
        const glm::vec2 root = anywhere(random);
        const glm::ivec2 texel = root * float{surface_side};
        const float layer = static_cast<float>(i) / static_cast<float>(count);
        const glm::vec2 way =
            direction_at(1.0F + 0.7F * lie[texel] + random.between(-0.22F, 0.22F));
        const glm::vec2 tip = root + way * length * random.between(0.5F, 1.3F);
        const bool is_dead = random.chance(0.07F);
        const Grain look{
            0.003F * layer + 0.004F * lushness[texel],
            (0.55F + 0.75F * layer + 0.2F * lushness[texel]) * (is_dead ? 1.35F : 1.0F),
            is_dead ? 1.0F : random.between(-0.35F, 0.35F) - 0.35F * lushness[texel]};
        canvas.leaf(root, tip, 0.0024F, look);
    }
}

Canvas grass(Random& random) {
    Canvas canvas({0.0F, 0.4F, 0.3F});
    strew_blades(canvas, 26000, 0.035F, mottling({12, 12}, 2, 0.7F, random), random);
    return canvas;
}

Canvas heath(Random& random) {
    Canvas canvas;
    const Grid<float> tussocks = mottling({14, 14}, 5, 0.75F, random);
    const Grid<float> stains = mottling({9, 9}, 5, 0.8F, random);
    canvas.wash([&](Grain& grain, glm::ivec2 at) {
        grain = {0.006F * tussocks[at], 0.9F + 0.35F * tussocks[at], 0.6F * stains[at]};
    });
    strew_stones(canvas, 500, 0.003F, 0.018F, random);
    strew_blades(canvas, 5000, 0.022F, tussocks, random);
    return canvas;
}

Canvas sand(Random& random) {
    Canvas canvas;
    const Grid<float> drift = mottling({4, 5}, 3, 0.5F, random);
    const Grid<float> damp = mottling({8, 8}, 5, 0.7F, random);
    canvas.wash([&](Grain& grain, glm::ivec2 at) {
        const float ripple =
            direction_at(20.0F * static_cast<float>(at.y) / surface_side + 1.5F * drift[at] + 3.0F)
                .x;
        const float speck = random.between(-1.0F, 1.0F);
        grain = {0.0007F * ripple * (1.0F + damp[at]) + 0.003F * damp[at] + 0.00015F * speck,
                 1.0F + 0.07F * damp[at] + 0.09F * speck, 0.3F * drift[at]};
    });
    strew_stones(canvas, 260, 0.0015F, 0.007F, random);
    return canvas;
}

Canvas rock(Random& random) {
    // Slabs at every scale, each a tilted plane that falls away steeply at its edges.
    Canvas canvas({-1.0F});
    for (int i = 0; i < 900; ++i) {
        const float radius = 0.24F / (1.0F + 0.012F * static_cast<float>(i));
        const glm::vec2 tilt = anywhere(random) - 0.5F;
        const glm::vec2 skew = anywhere(random) - 0.5F;
        const Grain look{random.between(0.0F, 0.035F) + 0.000012F * static_cast<float>(i),
                         random.between(0.85F, 1.15F), random.between(-0.35F, 0.35F)};
        const glm::vec2 centre = anywhere(random);
        canvas.stamp(
            centre, radius * direction_at(random.between(0.02F, 0.1F)), 0.5F * radius,
            [&](Grain& grain, glm::vec2 at) {
                const glm::vec2 out = glm::abs(1.45F * (at + 0.6F * skew * glm::vec2(at.y, at.x)));
                const float edge = std::max({out.x, out.y, 0.68F * (out.x + out.y)});
                const float height = look.height + radius * (0.28F * glm::dot(tilt, at) -
                                                             0.9F * std::max(edge - 0.7F, 0.0F));
                if (height > grain.height) {
                    grain = {height,
                             look.brightness * (1.0F - 0.9F * std::clamp(edge - 0.68F, 0.0F, 0.5F)),
                             look.hue};
                }
            });
    }
    const Grid<float> pitting = mottling({12, 20}, 5, 0.62F, random);
    const Grid<float> stains = mottling({10, 4}, 6, 0.75F, random);
    canvas.wash([&](Grain& grain, glm::ivec2 at) {
        grain = {std::max(grain.height, -0.02F) + 0.007F * pitting[at],
                 grain.brightness * (1.0F + 0.16F * pitting[at] + 0.2F * stains[at]),
                 grain.hue + 0.4F * stains[at]};
    });
    return canvas;
}

Canvas pebbles(Random& random) {
    Canvas canvas;
    canvas.wash(
        [&](Grain& grain, glm::ivec2) { grain = {0.002F, random.between(0.6F, 0.9F), 0.4F}; });
    strew_stones(canvas, 9000, 0.004F, 0.016F, random);
    return canvas;
}

Canvas ripples(Random& random) {
    Canvas canvas;
    const Grid<float> swell = mottling({7, 11}, 4, 0.5F, random);
    const Grid<float> froth = mottling({16, 16}, 5, 0.75F, random);
    canvas.wash([&](Grain& grain, glm::ivec2 at) {
        grain = {0.05F * swell[at], 1.6F - 1.5F * std::min(std::abs(froth[at]), 1.0F)};
    });
    return canvas;
}

Picture patches(Random& random) {
    const std::array noises{mottling({5, 5}, 6, 0.62F, random), mottling({6, 6}, 6, 0.62F, random),
                            mottling({14, 14}, 5, 0.7F, random), mottling({3, 3}, 3, 0.5F, random)};
    Picture picture(noises[0].size());
    for_each_place(picture.size(), [&](glm::ivec2 at) {
        const auto channel = [&](std::size_t i) { return byte_of(0.5F + 0.4F * noises.at(i)[at]); };
        picture[at] = {channel(0), channel(1), channel(2), channel(3)};
    });
    return picture;
}

}  // namespace

Picture paint_ground(Surface surface) {
    Random random(static_cast<std::uint64_t>(surface));
    switch (surface) {
    case Surface::grass:
        return grass(random).surface();
    case Surface::heath:
        return heath(random).surface();
    case Surface::sand:
        return sand(random).surface();
    case Surface::rock:
        return rock(random).surface();
    case Surface::pebbles:
        return pebbles(random).surface();
    case Surface::ripples:
        return ripples(random).surface();
    default:
        return patches(random);
    }
}

}  // namespace wend
