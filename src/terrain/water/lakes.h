#pragma once

#include "water/routing.h"

namespace wend {

/// Adds a basin for each pool, unless a lake or the sea covers its place already.
void pour(std::vector<Basin>& lakes, std::span<const Pool> pools, const Heightfield& ground,
          std::optional<float> sea_level);

/// Where the lakes stand, and the shores that hold them.
class Lakebeds {
public:
    Lakebeds(const Heightfield& ground, const std::vector<Basin>& lakes);

    [[nodiscard]] bool is_under_water(glm::ivec2 sample) const { return under_[sample] != 0; }

    /// For each sample, this is the level of the lake that it lies under or beside, or
    /// `Water::dry`.
    [[nodiscard]] const Grid<float>& levels() const { return levels_; }

    /// The lowest that a sample may be dug without letting a lake out.
    [[nodiscard]] float floor_at(glm::ivec2 sample) const {
        return is_under_water(sample) ? Water::dry : levels_[sample];
    }

    /// The level of the lake that covers or touches the triangle at `point`, or `Water::dry`.
    [[nodiscard]] float level_near(const Heightfield& ground, glm::vec2 point) const;

    /// Returns the outer shore of one of the lakes, where `ground` comes out of the water.
    [[nodiscard]] Ring outline_of(const Basin& lake, const Heightfield& ground) const;

private:
    Grid<float> levels_;
    Grid<std::uint8_t> under_;
};

}  // namespace wend
