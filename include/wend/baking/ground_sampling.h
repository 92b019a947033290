#pragma once

#include "wend/baking/model.h"

// These sample the ground for a program that has a terrain of its own.

namespace wend {

/// A lattice of samples, north row first, which need not end at the map's edge.
struct Sampling {
    glm::ivec2 size;
    glm::vec2 spacing;
    glm::vec2 first{0.0F};

    /// Returns the middles of the pixels of a picture of `area`.
    [[nodiscard]] static Sampling of_pixels(const Bounds& area, glm::ivec2 size) {
        const glm::vec2 pixel = area.size() / glm::vec2(size);
        return {size, pixel, area.low + pixel / 2.0F};
    }

    [[nodiscard]] glm::vec2 point_of(glm::ivec2 sample) const {
        return first + glm::vec2(sample) * spacing;
    }
};

/// Samples the ground on another lattice, lowered wherever it would bury a road, a river or a maze.
/// Beyond the map it is that of the surroundings.
[[nodiscard]] Grid<float> sample_heights(const Land& land, const Sampling& sampling);

/// Blends the ground's layers as the renderer does, with the tint of any water over them.
[[nodiscard]] Picture sample_colours(const World& world, const Sampling& sampling,
                                     const Task& task);

/// The layers that an engine's terrain is given. Shingle counts as sand.
inline constexpr std::array<std::string_view, 7> cover_names{"grass", "upland", "woodland", "heath",
                                                             "sand",  "rock",   "snow"};

/// They are in the order of `cover_names`, and sum to 255.
using CoverWeights = std::array<std::uint8_t, cover_names.size()>;

[[nodiscard]] Grid<CoverWeights> sample_cover(const Land& land, const Sampling& sampling);

/// `cover` is an index into `cover_names`, which gives the material its name.
[[nodiscard]] Material material_of_cover(const MaterialTable& materials, std::size_t cover);

}  // namespace wend
