// Maps the heights at which water mirrors the land, and at which mist lies on it.

#include <algorithm>
#include <deque>

#include "wend/base/parallel.h"
#include "wend/scene/terrain_making.h"

namespace wend {
namespace {

float mean_round(const Grid<float>& values, glm::ivec2 at) {
    float sum = 0.0F;
    for (const glm::ivec2 way : grid_ways) {
        sum += values.nearest(at + way) / float{grid_ways.size()};
    }
    return sum;
}

/// Combines each value with those within `radius` of it, first along rows and then along columns.
template <typename Combine>
Grid<float> filtered(Grid<float> values, int radius, Combine&& combine) {
    for (const glm::ivec2 way : {grid_sides[0], grid_sides[1]}) {
        values = grid_of(values.size(), [&](glm::ivec2 at) {
            float result = values.nearest(at - radius * way);
            for (int i = 1; i <= 2 * radius; ++i) {
                result = combine(result, values.nearest(at + (i - radius) * way), i);
            }
            return result;
        });
    }
    return values;
}

}  // namespace

Heightfield water_levels_of(const Land& land) {
    constexpr int most_squares = 256;
    const Heightfield& ground = land.ground();
    const glm::ivec2 last = ground.heights.size() - 1;
    const int stride = (std::max(last.x, last.y) + most_squares - 1) / most_squares;
    const Grid<float> all = grid_of((last + stride - 1) / stride + 1, [&](glm::ivec2 at) {
        float level = Water::dry;
        for_each_place(glm::max(at * stride - stride / 2, 0),
                       glm::min(at * stride + stride / 2, last) + 1, [&](glm::ivec2 sample) {
                           const float here = land.water().level_at(sample);
                           level = here > ground.heights[sample] ? std::max(level, here) : level;
                       });
        return level;
    });

    // Rapids mirror nothing, and must not draw the hill that they run down away from a lake.
    const float spacing = ground.spacing * static_cast<float>(stride);
    const Grid<float> wet = grid_of(all.size(), [&](glm::ivec2 at) {
        const auto falls = [&](glm::ivec2 way) {
            const float beside = all.nearest(at + way);
            return beside != Water::dry && std::abs(beside - all[at]) > 0.08F * spacing;
        };
        return all[at] == Water::dry || std::ranges::any_of(grid_ways, falls) ? Water::dry
                                                                              : all[at];
    });
    std::deque<glm::ivec2> front;
    for_each_place(wet.size(), [&](glm::ivec2 at) {
        if (wet[at] != Water::dry) {
            front.push_back(at);
        }
    });
    if (front.empty()) {
        return {Grid<float>({2, 2}, land.water().sea_level.value_or(0.0F))};
    }
    Grid<float> levels = wet;
    for (; !front.empty(); front.pop_front()) {
        for (const glm::ivec2 side : grid_sides) {
            if (const glm::ivec2 next = front.front() + side;
                levels.value_or(next, 0.0F) == Water::dry) {
                levels[next] = levels[front.front()];
                front.push_back(next);
            }
        }
    }
    // A step between the shares of two waters would tear the reflection of what stands on it.
    for (int pass = 0; pass < 6; ++pass) {
        levels = grid_of(wet.size(), [&](glm::ivec2 at) {
            return wet[at] == Water::dry ? mean_round(levels, at) : wet[at];
        });
    }
    return {std::move(levels), spacing};
}

Grid<float> mist_floor_of(const Grid<float>& heights, std::optional<float> sea_level) {
    const Grid<float> lowest = filtered(heights, 10, [&](float a, float b, int) {
        return std::max(std::min(a, b), sea_level.value_or(Water::dry));
    });
    return filtered(lowest, 7, [](float mean, float next, int count) {
        return glm::mix(mean, next, 1.0F / static_cast<float>(count + 1));
    });
}

}  // namespace wend
