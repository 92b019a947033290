#pragma once

#include "wend/scene/scene.h"
#include "wend/terrain/ground_layers.h"
#include "wend/world/land.h"

namespace wend {

[[nodiscard]] Terrain terrain_of(const Land& land, std::shared_ptr<const Surroundings> surroundings,
                                 glm::vec3 to_light);

/// Returns the same terrain of `land` under another sun, which is much quicker than making it.
[[nodiscard]] Terrain relit(Terrain terrain, const Land& land, glm::vec3 to_light);

/// The surroundings depend only on the weathered ground, the sea, the climate and the outlets of
/// the rivers.
[[nodiscard]] Surroundings surroundings_of(const Land& land);
[[nodiscard]] bool have_same_surroundings(const Land& one, const Land& other);

/// Returns the lowest and the highest of each block of `Terrain::block_squares` squares.
[[nodiscard]] Grid<glm::vec2> ranges_of(const Grid<float>& heights);

/// Spreads the level of every river, lake and sea over the dry land, on a coarse grid.
[[nodiscard]] Heightfield water_levels_of(const Land& land);

/// Returns a smooth surface through the bottoms of the hollows, and over the sea.
[[nodiscard]] Grid<float> mist_floor_of(const Grid<float>& heights, std::optional<float> sea_level);

[[nodiscard]] float horizon_of(const Heightfield& ground);

/// Lays the snow again as the wind would. It lasts longest in hollows and on slopes that face
/// north, and is stripped from crests. `hollowness` is negative on a crest, and mostly within 0.2
/// of zero.
[[nodiscard]] GroundWeights with_drifted_snow(GroundWeights weights, float relative_altitude,
                                              glm::vec2 slope, float hollowness);

/// Lays stones on the slopes below the rock, in tongues that run downhill.
void spread_scree(Grid<GroundWeights>& weights, const Grid<glm::vec2>& slopes, float spacing);

/// The mean slope up from a sample to the ground on either side of it.
[[nodiscard]] float hollowness_at(const Grid<float>& heights, float spacing, glm::ivec2 at);

/// One place in the maps that map_layers.h describes.
struct MapTexel {
    glm::vec2 slope{0.0F};
    GroundWeights weights{};
    float forest = 0.0F;
    float occlusion = 0.0F;
    float water = -glsl::highest_bank;  ///< The depth of fresh water, which is negative on a bank.
};

[[nodiscard]] Texture maps_of(glm::ivec2 size, const std::function<MapTexel(glm::ivec2)>& texel_at);

/// Returns the sum of the features of `Terrain` that show in a texel of `maps`, but for the sea.
[[nodiscard]] std::uint8_t features_at(const Texture& maps, glm::ivec2 texel);

/// Returns how many samples of `ground` there are to a texel of its maps, along each axis.
[[nodiscard]] int map_stride_of(const Heightfield& ground);

/// Makes the maps of `land`, with one texel for every `stride` samples. They hold no shadow.
[[nodiscard]] Texture map_land(const Land& land, int stride);

/// Replaces the shadow of the hills in the maps of `ground`.
[[nodiscard]] Texture with_shadows(Texture maps, const Heightfield& ground, int stride,
                                   glm::vec3 to_light);

}  // namespace wend
