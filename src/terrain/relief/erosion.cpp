#include "relief/erosion.h"

#include <algorithm>
#include <cmath>

#include "wend/base/parallel.h"
#include "wend/terrain/noise.h"

#include "relief/drainage.h"
#include "relief/stencils.h"

namespace wend {
namespace {

// These count the squares along the map's longer side. Ground that is finer than the finest grid
// keeps its own detail.
constexpr int coarsest_grid = 32;
constexpr int finest_grid = 1024;

constexpr int iterations_on_coarsest_grid = 40;
constexpr int fewest_iterations = 3;

/// The parameters of the erosion on one grid.
struct ErosionParameters {
    float cutting;   ///< How readily a stream lowers its bed.
    float building;  ///< How readily ground that lies too low rises.

    /// The steepest that the ground may stand, in metres for each square. It follows the slopes
    /// that were there before, so that a plain gets swales where a mountain gets gorges.
    Grid<float> steepest;
};

/// Moves each sample of a tree toward its resting height above the one that it drains into. Large
/// streams rest on gentle slopes and small ones on steep, as on land whose uplift and erosion have
/// come into balance.
void incise(Grid<float>& heights, const std::vector<Drainage::Reach>& tree,
            const ErosionParameters& parameters) {
    std::vector<float> catchments(tree.size(), 1.0F);
    for (std::size_t i = tree.size() - 1; i > 0; --i) {
        catchments[tree[i].into] += catchments[i];
    }
    // The outlet of a stream that leaves the map is lowered too, or the edge would dam it.
    float& outlet = heights[tree.front().at];
    const float lowest = heights[std::ranges::min(tree, {}, [&](const Drainage::Reach& reach) {
                                     return heights[reach.at];
                                 }).at];
    outlet -= parameters.building * std::max(outlet - std::max(lowest, 0.0F), 0.0F);
    for (std::size_t i = 1; i < tree.size(); ++i) {
        const glm::ivec2 at = tree[i].at;
        const glm::ivec2 below = tree[tree[i].into].at;
        const float run = glm::length(glm::vec2(at - below));
        const float stream = std::sqrt(catchments[i]);
        const float base = std::max(heights[below], 0.0F);
        const float most = parameters.steepest[at] * run;
        const float rest = base + 0.9F * most / stream;
        float& height = heights[at];
        if (height > rest) {
            const float power = parameters.cutting * (stream - 1.0F) / run;
            height = (height + power * rest) / (1.0F + power);
            height -= parameters.building * std::max(height - base - most, 0.0F);
        } else {
            height += parameters.building * (rest - height);
        }
    }
}

void erode_once(Grid<float>& heights, const ErosionParameters& parameters) {
    const Drainage drainage(heights, heights.width());
    // No two trees share a sample, so they can be eroded in parallel.
    parallel_for(heights.height(), [&](int row) {
        std::vector<Drainage::Reach> tree;
        for (glm::ivec2 at(0, row); at.x < heights.width(); ++at.x) {
            if (drainage.is_root(at)) {
                drainage.gather(at, tree);
                incise(heights, tree, parameters);
            }
        }
    });
}

/// Lets the soil creep, which rounds the crests. None reaches the sea bed, or islands would grow.
Grid<float> with_soil_creep(const Grid<float>& heights, float share) {
    const Grid<float> rounded = diffused(heights, share);
    return grid_of(heights.size(), [&](glm::ivec2 at) {
        return heights[at] > 0.0F ? std::max(rounded[at], 0.5F * heights[at]) : heights[at];
    });
}

/// Displaces the ground by noise, up to `reach` squares, so that valleys do not follow the grid's
/// directions.
Grid<float> domain_warped(const Grid<float>& heights, float reach) {
    constexpr float bend_length = 9.0F;
    const Octaves bends{static_cast<std::uint64_t>(heights.width()), 2, 0.4F};
    return grid_of(heights.size(), [&](glm::ivec2 at) {
        const glm::vec2 place = at;
        return interpolated(heights, place + reach * wander(place / bend_length, bends));
    });
}

Grid<float> sum_of(const Grid<float>& a, const Grid<float>& b) {
    return grid_of(a.size(), [&](glm::ivec2 at) { return a[at] + b[at]; });
}

/// Returns `after` less `before`. The edge, where the water leaves, is eroded only at outlets, so
/// elsewhere it takes the change of its inner neighbours.
Grid<float> change_between(const Grid<float>& before, const Grid<float>& after) {
    return grid_of(before.size(), [&](glm::ivec2 at) {
        const glm::ivec2 inner = glm::min(glm::max(at, 1), glm::max(before.size() - 2, 0));
        const float own = after[at] - before[at];
        return own < 0.0F ? std::min(own, after[inner] - before[inner])
                          : after[inner] - before[inner];
    });
}

}  // namespace

void erode(Heightfield& ground, float strength, const Task& task) {
    const glm::ivec2 spans = ground.heights.size() - 1;
    const int longest = std::max(spans.x, spans.y);
    const int last = std::min(longest, finest_grid);
    const auto coarsened = [&](int squares) {
        return Heightfield{resampled(ground.heights, glm::max(spans * squares / longest, 1) + 1),
                           ground.bounds().longest_side() / static_cast<float>(squares)};
    };
    const Heightfield outline = coarsened(coarsest_grid);
    const Grid<float> slopes =
        diffused(grid_of(outline.heights.size(),
                         [&](glm::ivec2 at) {
                             return std::min(2.0F * glm::length(outline.slope_at(at)), 1.0F);
                         }),
                 0.6F);

    Grid<float> change({2, 2});
    ErosionParameters parameters{.cutting = 0.3F * strength, .building = 0.55F * strength};
    for (int grid = coarsest_grid, squares = 0; squares != last; grid *= 2) {
        squares = grid * 3 / 2 > last ? last : grid;
        const Heightfield before = coarsened(squares);
        parameters.steepest = resampled(slopes, before.heights.size());
        for (float& slope : parameters.steepest.values()) {
            slope *= before.spacing;
        }
        Grid<float> heights = sum_of(before.heights, resampled(change, before.heights.size()));
        if (grid > coarsest_grid) {
            heights = domain_warped(heights, 2.8F * strength);
        }
        const int iterations =
            std::max(iterations_on_coarsest_grid * coarsest_grid / grid, fewest_iterations);
        for (int count = 0; count < iterations; ++count) {
            task.report("erosion", static_cast<float>(squares * (iterations + count)) /
                                       static_cast<float>(2 * iterations * last));
            erode_once(heights, parameters);
            heights = with_soil_creep(heights, 0.2F * strength);
        }
        change = diffused(change_between(before.heights, heights), 0.3F);
        parameters.cutting *= 0.85F;
    }
    ground.heights = sum_of(ground.heights, resampled(change, ground.heights.size()));
}

}  // namespace wend
