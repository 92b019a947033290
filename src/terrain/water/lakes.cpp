#include "water/lakes.h"

#include <algorithm>

namespace wend {

void pour(std::vector<Basin>& lakes, std::span<const Pool> pools, const Heightfield& ground,
          std::optional<float> sea_level) {
    if (pools.empty()) {
        return;
    }
    constexpr float below_the_brim = 0.05F;
    const Grid<float> brim = fill_depressions(ground.heights, sea_level);
    Grid<std::uint8_t> is_wet(ground.heights.size());
    for (const Basin& lake : lakes) {
        std::ranges::for_each(lake.samples, [&](glm::ivec2 sample) { is_wet[sample] = 1; });
    }
    for (const Pool& pool : pools) {
        Basin basin{std::min(pool.level, brim[pool.sample] - below_the_brim)};
        const auto flood = [&](glm::ivec2 sample) {
            if (is_wet[sample] == 0 && ground.heights[sample] < basin.level) {
                is_wet[basin.samples.emplace_back(sample)] = 1;
            }
        };
        flood(pool.sample);
        std::size_t done = 0;
        while (done < basin.samples.size()) {
            const glm::ivec2 wet = basin.samples[done++];
            for (const glm::ivec2 side : grid_sides) {
                flood(wet + side);
            }
        }
        if (!basin.samples.empty()) {
            lakes.push_back(std::move(basin));
        }
    }
}

Lakebeds::Lakebeds(const Heightfield& ground, const std::vector<Basin>& lakes)
    : levels_(ground.heights.size(), Water::dry), under_(ground.heights.size()) {
    // No lake reaches the edge of the map, where it would drain.
    for (const Basin& lake : lakes) {
        for (const glm::ivec2 sample : lake.samples) {
            under_[sample] = 1;
            for_each_place(sample - 1, sample + 2,
                           [&](glm::ivec2 at) { levels_[at] = std::max(levels_[at], lake.level); });
        }
    }
}

float Lakebeds::level_near(const Heightfield& ground, glm::vec2 point) const {
    float level = Water::dry;
    for (const auto& [sample, weight] : ground.triangle_at(point)) {
        level = is_under_water(sample) && weight > 0.0F ? levels_[sample] : level;
    }
    return level;
}

/// Follows the edges between samples under water and those beside them, with the lake on the right.
Ring Lakebeds::outline_of(const Basin& lake, const Heightfield& ground) const {
    const glm::ivec2 first = std::ranges::min(
        lake.samples, {}, [&](glm::ivec2 sample) { return under_.index_of(sample); });
    constexpr std::size_t north = 3;
    Ring outline;
    glm::ivec2 wet = first;
    std::size_t side = north;
    do {
        const glm::ivec2 shore = wet + grid_sides[side];
        const float depth = lake.level - ground.heights[wet];
        const float rise = ground.heights[shore] - ground.heights[wet];
        const float share = rise > depth ? depth / rise : 1.0F;
        const glm::vec2 point = glm::mix(ground.point_of(wet), ground.point_of(shore), share);
        if (outline.empty() || (point != outline.back() && point != outline.front())) {
            outline.push_back(point);
        }
        const glm::ivec2 ahead = grid_sides[(side + 1) % 4];
        if (is_under_water(shore + ahead)) {
            wet = shore + ahead;
            side = (side + 3) % 4;
        } else if (is_under_water(wet + ahead)) {
            wet += ahead;
        } else {
            side = (side + 1) % 4;
        }
    } while (wet != first || side != north);
    return outline;
}

}  // namespace wend
