#include "wend/terrain/cover.h"

#include <algorithm>

#include "wend/terrain/noise.h"

namespace wend {
namespace {

/// Lays `band` over `share` of whatever is there.
void overlay(BandShares& shares, Band band, float share) {
    for (float& other : shares) {
        other *= 1.0F - share;
    }
    shares.at(static_cast<std::size_t>(band)) += share;
}

/// Returns the height above the sea. It is raised with the distance from the sea, so that low
/// ground inland does not become beach.
float above_shore(const Heightfield& ground, const Water& water, glm::ivec2 sample) {
    constexpr float highest_beach = 2.2F;
    const float sea = water.sea_level.value_or(Water::dry);
    float above = ground.heights[sample] - sea;
    for (float reach = 8.0F; above > 0.0F && above < highest_beach; reach += 8.0F) {
        const auto is_sea = [&](glm::vec2 way) {
            return ground.height_at(ground.point_of(sample) +
                                    glm::normalize(way) * std::max(reach, ground.spacing)) < sea;
        };
        if (std::ranges::any_of(grid_ways, is_sea)) {
            break;
        }
        above += 0.012F * reach;
    }
    return above;
}

}  // namespace

Settings settings_of(CoverSettings& cover) {
    return {
        {"forest", phrase("Forest"), NumberField{&cover.forest, 0, 1}, "",
         phrase("How much of the land that suits trees has them")},
        {"snow-line", phrase("Snow line"), NumberField{&cover.snow_line, -max_height, max_height},
         "m", phrase("Ice lies above it, and grass and the green and brown mountain below"), true},
    };
}

Climate climate_of(const Heightfield& ground, std::optional<float> sea_level,
                   const CoverSettings& cover, const Biome& biome) {
    const float lowest =
        std::max(std::ranges::min(ground.heights.values()), sea_level.value_or(Water::dry));
    return {std::min(lowest, cover.snow_line - 1.0F), cover.snow_line, cover.forest,
            ground.bounds().longest_side(), biome};
}

float Climate::relative_altitude_at(glm::vec3 place, glm::vec2 slope) const {
    const float patches =
        fractal_noise(glm::vec2(place.x, place.z) * (18.0F / map_size), {7, 4, 0.6F});
    // Ground that rises to the south faces north, away from the sun.
    const float shade = 0.12F * std::clamp(slope.y, -1.0F, 1.0F);
    return (place.y - lowest) / (snow_line - lowest) * (1.0F + shade + 0.16F * patches);
}

BandShares Climate::bands_at(glm::vec3 place, glm::vec2 slope, float above_water) const {
    const float altitude = relative_altitude_at(place, slope);
    const float steepness = glm::length(slope);
    BandShares shares{};
    overlay(shares, Band::grass, 1.0F);
    overlay(shares, Band::green_mountain, glm::smoothstep(0.14F, 0.34F, altitude));
    overlay(shares, Band::brown_mountain, glm::smoothstep(0.52F, 0.76F, altitude));
    overlay(shares, Band::beach, 1.0F - glm::smoothstep(0.9F, 2.2F, above_water));
    // Soil is thinner higher up, so the rock shows sooner. Snow clings to all but cliffs.
    const float thinness = 0.35F * std::clamp(altitude, 0.0F, 1.0F) + 0.75F * biome.bareness;
    overlay(shares, Band::rock, glm::smoothstep(0.95F, 1.45F, steepness + thinness));
    overlay(
        shares, Band::ice,
        glm::smoothstep(0.94F, 1.04F, altitude) * (1.0F - glm::smoothstep(1.05F, 1.6F, steepness)));
    overlay(shares, Band::ocean, glm::smoothstep(0.0F, 3.0F, -above_water));
    return shares;
}

BandShares bands_of(const Heightfield& ground, const Water& water, const Climate& climate,
                    glm::ivec2 sample, float above_fresh) {
    const glm::vec2 point = ground.point_of(sample);
    const float height = ground.heights[sample];
    // A river or a lake has a narrower beach than the sea.
    const float above_water = std::min(above_shore(ground, water, sample), above_fresh + 1.3F);
    return climate.bands_at({point.x, height, point.y}, ground.slope_at(sample), above_water);
}

}  // namespace wend
