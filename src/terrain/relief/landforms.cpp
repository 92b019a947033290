#include "relief/landforms.h"

#include <algorithm>
#include <cmath>

#include "wend/base/random.h"
#include "wend/terrain/noise.h"

namespace wend {

namespace {

// `turned` is the place with x downhill and y across. The other arguments are noise.

/// Mountains on one side and a plain on the other, inside a ragged shore.
HeightRange island(glm::vec2 at, glm::vec2 turned, float ragged, glm::vec2 warp) {
    const float from_middle = glm::length(at);

    // This is 0 on the shore. The noise fades toward the map's edge, so that the sea always
    // surrounds the island.
    const float inland = 0.74F - from_middle +
                         0.34F * ragged * glm::smoothstep(0.15F, 0.5F, from_middle) *
                             (1.0F - glm::smoothstep(0.72F, 1.02F, from_middle));
    if (inland < 0.0F) {
        return {-0.16F * glm::smoothstep(0.0F, 0.3F, -inland) + 0.12F * std::max(inland, -0.3F),
                0.0F};
    }
    const glm::vec2 bent = turned + 0.22F * warp;
    const float plain =
        glm::length((bent - glm::vec2(0.3F, 0.0F)) * glm::vec2(bent.x > 0.3F ? 0.5F : 1.0F, 1.0F));
    const float highland = 0.02F + 0.98F * glm::smoothstep(0.26F, 0.68F, plain);
    const float rise = std::min(inland / 0.36F, 1.0F);
    return {0.04F * inland / (inland + 0.14F) + 0.04F * inland,
            highland * rise * (0.3F + 0.7F * rise * (2.0F - rise))};
}

/// A winding floor that falls gently from one edge to the other, and is widest in the middle.
HeightRange valley(glm::vec2 turned, float winding, float spurred) {
    const float bend = 0.42F * winding * glm::smoothstep(-0.3F, 0.7F, std::abs(turned.x));
    const float half_width =
        0.04F + 0.15F * (1.0F - glm::smoothstep(0.1F, 0.9F, std::abs(turned.x - 0.15F)));
    const float from_axis = std::abs(turned.y - bend);
    const float spurs = 1.0F + 0.55F * spurred;
    const float side = glm::smoothstep(0.0F, 0.62F, (from_axis - half_width) * spurs);
    return {0.035F * (1.45F - turned.x) + 0.1F * std::min(from_axis, 0.3F) + 0.2F * side,
            0.012F + 0.8F * side};
}

/// Hills all over, round a meadow that opens downhill.
HeightRange hills(glm::vec2 turned, glm::vec2 warp) {
    const glm::vec2 bent = turned + 0.2F * warp;
    const float meadow = glm::length(bent * glm::vec2(bent.x > 0.0F ? 0.14F : 1.0F, 1.0F));
    const float away = glm::smoothstep(0.15F, 0.6F, meadow);
    return {0.09F * (1.45F - turned.x) + 0.05F * away, 0.03F + 0.97F * away};
}

/// A level floor that winds between terraced cliffs, and opens out in the middle among buttes.
HeightRange canyon(glm::vec2 turned, float winding, float bays, float buttes) {
    const float from_middle = glm::length(turned);
    const float bend = 0.5F * winding * glm::smoothstep(0.0F, 0.6F, std::abs(turned.x));
    const float half_width =
        0.06F + 0.13F * (1.0F - glm::smoothstep(0.1F, 0.7F, std::abs(turned.x)));
    const float from_floor = std::abs(turned.y - bend) - half_width;
    const float carving = 0.3F * bays + 0.42F * buttes;
    // Neither the middle nor the way through is ever built over.
    const float freedom = glm::smoothstep(0.13F, 0.24F, from_middle) *
                          glm::smoothstep(0.02F, 0.09F, from_floor + half_width);
    const float rise =
        freedom *
        std::clamp(1.5F * std::min(from_floor, 0.42F) + 1.7F * carving + 0.05F, 0.0F, 1.0F);
    return {0.02F * (1.45F - turned.x) + 0.05F * std::min(from_floor + half_width, 0.3F) +
                terraced(rise),
            0.012F + 0.03F * rise};
}

/// Ridges of sand across the wind, each with a long back and a steep lee, round a level pan.
HeightRange dunes(glm::vec2 turned, glm::vec2 warp, glm::vec2 ripple) {
    const auto dune = [](float phase) {
        constexpr float crest = 0.7F;
        const float along = glm::fract(phase);
        const float rise = std::min(along / crest, (1.0F - along) / (1.0F - crest));
        return rise * rise * (1.7F - 0.7F * rise);
    };
    const float greater = dune(3.6F * turned.x + 0.55F * warp.x + 0.22F * ripple.x) *
                          std::clamp(0.85F + 0.45F * warp.y + 0.25F * ripple.y, 0.3F, 1.05F);
    const float lesser = dune(10.0F * turned.x + 6.0F * turned.y + 0.7F * ripple.y + warp.y) *
                         (0.11F + 0.12F * ripple.x);
    const float away = glm::smoothstep(0.1F, 0.3F, glm::length(turned));
    return {0.06F * (1.45F - turned.x) + away * (0.08F + greater + lesser), 0.01F + 0.04F * away};
}

}  // namespace

float terraced(float rise) {
    constexpr std::array<glm::vec2, 11> section{{{0.0F, 0.0F},
                                                 {0.12F, 0.04F},
                                                 {0.25F, 0.17F},
                                                 {0.29F, 0.42F},
                                                 {0.42F, 0.45F},
                                                 {0.52F, 0.55F},
                                                 {0.555F, 0.78F},
                                                 {0.7F, 0.8F},
                                                 {0.76F, 0.85F},
                                                 {0.79F, 0.98F},
                                                 {1.0F, 1.0F}}};
    const std::span points(section);
    const auto next = std::ranges::lower_bound(points.begin() + 1, points.end() - 1, rise, {},
                                               [](glm::vec2 point) { return point.x; });
    return glm::mix(next[-1].y, next->y, (rise - next[-1].x) / (next->x - next[-1].x));
}

LandformShape::LandformShape(Landform form, std::uint64_t seed)
    : form_(form), seed_(scramble(seed)), downhill_(direction_at(Random(seed).unit())) {}

Grid<HeightRange> LandformShape::ranges_at(std::span<const float> xs,
                                           std::span<const float> ys) const {
    const auto noise = [&](float scale, const Octaves& octaves) {
        const auto scaled = [scale](std::span<const float> places) {
            std::vector<float> result(places.size());
            std::ranges::transform(places, result.begin(), [&](float at) { return scale * at; });
            return result;
        };
        return noise_grid(scaled(xs), scaled(ys), octaves);
    };
    const auto warp_field = [&](float scale, const Octaves& octaves) {
        return [east = noise(scale, octaves), south = noise(scale, octaves.unrelated())](
                   glm::ivec2 sample) { return glm::vec2(east[sample], south[sample]); };
    };
    Grid<HeightRange> height_ranges(glm::ivec2(xs.size(), ys.size()));
    const auto fill = [&](const auto& range_at) {
        for_each_place(height_ranges.size(), [&](glm::ivec2 sample) {
            const glm::vec2 at(xs[sample.x], ys[sample.y]);
            height_ranges[sample] =
                range_at(sample, glm::vec2(glm::dot(at, downhill_), cross(downhill_, at)));
        });
    };
    switch (form_) {
    case Landform::island:
        fill([&, ragged = noise(1.7F, {seed_, 6, 0.52F}), warp = warp_field(1.5F, {seed_ + 1, 3})](
                 glm::ivec2 sample, glm::vec2 turned) {
            return island({xs[sample.x], ys[sample.y]}, turned, ragged[sample], warp(sample));
        });
        break;
    case Landform::valley:
        fill([&, spurred = noise(2.6F, {seed_ + 1, 3})](glm::ivec2 sample, glm::vec2 turned) {
            return valley(turned, fractal_noise({0.9F * turned.x, 0.0F}, {seed_, 2, 0.35F}),
                          spurred[sample]);
        });
        break;
    case Landform::hills:
        fill([warp = warp_field(1.8F, {seed_, 3})](glm::ivec2 sample, glm::vec2 turned) {
            return hills(turned, warp(sample));
        });
        break;
    case Landform::canyon:
        fill([&, bays = noise(5.5F, {seed_ + 1, 4, 0.4F}), buttes = noise(2.3F, {seed_ + 2, 2})](
                 glm::ivec2 sample, glm::vec2 turned) {
            return canyon(turned, fractal_noise({1.3F * turned.x, 0.5F}, {seed_, 2, 0.4F}),
                          0.42F * bays[sample], buttes[sample]);
        });
        break;
    case Landform::dunes:
        fill([warp = warp_field(1.7F, {seed_, 2, 0.35F}),
              ripple = warp_field(6.0F, {seed_ + 1, 1})](glm::ivec2 sample, glm::vec2 turned) {
            return dunes(turned, warp(sample), ripple(sample));
        });
        break;
    case Landform::flat:
        break;
    }
    return height_ranges;
}

}  // namespace wend
