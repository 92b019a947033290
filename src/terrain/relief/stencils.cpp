#include "relief/stencils.h"

#include <algorithm>

#include "neighbourhoods.h"

namespace wend {
namespace {

/// A neighbour beyond the edge is taken to be level with the sample itself.
template <typename Rule>
Grid<float> apply_stencil(const Grid<float>& heights, Grid<float> spare, const Rule& rule) {
    return by_neighbourhood(
        heights, [&](glm::ivec2 at, glm::ivec2) { return heights[at]; }, rule, std::move(spare));
}

}  // namespace

Grid<float> diffused(const Grid<float>& heights, float share, Grid<float> spare) {
    return apply_stencil(heights, std::move(spare), [share](const auto& around) {
        const float here = around({0, 0});
        float pull = 0.0F;
        for (const glm::ivec2 side : grid_sides) {
            pull += around(side) - here;
        }
        return here + share * pull / 4.0F;
    });
}

Grid<float> thermally_eroded(const Grid<float>& heights, float steepest, Grid<float> spare) {
    return apply_stencil(heights, std::move(spare), [steepest](const auto& around) {
        const float here = around({0, 0});
        float gained = 0.0F;
#pragma GCC unroll 8
        for (std::size_t way = 0; way < grid_ways.size(); ++way) {
            const float rise = around(grid_ways[way]) - here;
            const float held = steepest * length_of_way(way);
            gained += rise - std::min(std::max(rise, -held), held);
        }
        // A larger share, arriving from eight sides at once, would overshoot.
        return here + gained / 9.0F;
    });
}

}  // namespace wend
