#pragma once

#include "wend/baking/model.h"

// The ground for a program that has a terrain of its own.

namespace wend {

/// A lattice of samples, north row first, which need not end at the map's edge.
struct Sampling {
    glm::ivec2 size;
    glm::vec2 spacing;
    glm::vec2 first{0.0F};

    /// The middles of the pixels of a picture of `area`.
    [[nodiscard]] static Sampling of_pixels(const Bounds& area, glm::ivec2 size) {
        const glm::vec2 pixel = area.size() / glm::vec2(size);
        return {size, pixel, area.low + pixel / 2.0F};
    }

    [[nodiscard]] glm::vec2 point_of(glm::ivec2 sample) const {
        return first + glm::vec2(sample) * spacing;
    }
};

/// The ground on another lattice, lowered wherever it would bury a road, a river or a maze.
/// Beyond the map it is that of the surroundings.
[[nodiscard]] Grid<float> sample_heights(const Land& land, const Sampling& sampling);

/// The albedo that the renderer gives the ground, with the tint of any water over it.
[[nodiscard]] Picture sample_colours(const Land& land, const Sampling& sampling, const Task& task);

inline constexpr std::array<std::string_view, 7> cover_names{"grass", "upland", "woodland", "heath",
                                                             "sand",  "rock",   "snow"};

/// In the order of `cover_names`. They sum to 255.
using CoverWeights = std::array<std::uint8_t, cover_names.size()>;

[[nodiscard]] Grid<CoverWeights> sample_cover(const Land& land, const Sampling& sampling);

/// A finish that repeats every `cover_side` metres, for one of `cover_names`.
[[nodiscard]] Finish finish_of_cover(std::size_t cover);
inline constexpr float cover_side = 3.0F;

}  // namespace wend
