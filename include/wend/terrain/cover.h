#pragma once

#include <array>
#include <span>

#include "wend/base/picture.h"
#include "wend/terrain/biome.h"
#include "wend/terrain/brush.h"
#include "wend/terrain/plots.h"
#include "wend/terrain/water.h"

namespace wend {

struct CoverSettings {
    float forest = 0.0F;       ///< At 0 there are no trees, and at 1 they grow wherever they can.
    float snow_line = 200.0F;  ///< Metres. The other bands are spread between here and the shore.

    bool operator==(const CoverSettings&) const = default;
};

[[nodiscard]] Settings settings_of(CoverSettings& cover);

enum class Band : std::uint8_t { ocean, beach, grass, green_mountain, brown_mountain, ice, rock };

/// How much of a place each band covers. They sum to 1.
using BandShares = std::array<float, 7>;

/// The heights between which the bands are spread.
struct Climate {
    float lowest = 0.0F;  ///< The sea, or else the lowest ground.
    float snow_line = 200.0F;
    float forest = 0.0F;
    float map_size = 1024.0F;  ///< Sets the size of the patches in which one band meets the next.

    Biome biome;

    /// `above_water` is the height over the sea, or over a river or lake that is near.
    [[nodiscard]] BandShares bands_at(glm::vec3 place, glm::vec2 slope, float above_water) const;

    /// Returns the relative altitude, from 0 at the lowest ground to 1 at the snow line. It is
    /// varied by patches of noise, and by how the slope faces the sun.
    [[nodiscard]] float relative_altitude_at(glm::vec3 place, glm::vec2 slope) const;

    /// The density of wild trees, from 0 to 1. `dampness` is 1 beside fresh water.
    [[nodiscard]] float forest_at(glm::vec3 place, glm::vec2 slope, float dampness) const;
};

[[nodiscard]] Climate climate_of(const Heightfield& ground, std::optional<float> sea_level,
                                 const CoverSettings& cover, const Biome& biome = {});

/// Returns the density of trees at each sample, out of 255. They prefer low, gentle ground near
/// water. Even `painting` puts none in the water, on a cliff or in a maze.
[[nodiscard]] GreyPicture grow_forest(const Heightfield& ground, const Water& water,
                                      const Climate& climate, const std::vector<Plot>& plots,
                                      std::span<const Dab> painting);

/// `above_fresh` is the height over a river or a lake that is near.
[[nodiscard]] BandShares bands_of(const Heightfield& ground, const Water& water,
                                  const Climate& climate, glm::ivec2 sample, float above_fresh);

}  // namespace wend
