// Every sample drains to a pit or off the map, which divides the ground into basins. Only the graph
// of passes between them needs any order, and Borůvka's contraction solves it in linear time
// (Cordonnier, Bovy and Braun, 2019). All the work on samples goes along the rows.

#include <algorithm>
#include <limits>
#include <numeric>

#include "wend/terrain/water.h"

#include "neighbourhoods.h"

namespace wend {
namespace {

constexpr float endless = std::numeric_limits<float>::infinity();

/// Basin 0 is all the ground that drains already.
using BasinId = std::int32_t;

struct Basins {
    Grid<BasinId> of_sample;
    BasinId count = 1;
};

/// The way to each sample's lowest neighbour, as a difference of indices. Of equals the earliest
/// counts as lowest, so that a level plain is a few basins and not millions.
Grid<std::int32_t> steps_down(const Grid<float>& heights) {
    const auto beyond = [](glm::ivec2, glm::ivec2) { return endless; };
    return by_neighbourhood(heights, beyond, [width = heights.width()](const auto& around) {
        float lowest = endless;
        std::int32_t way = 0;
#pragma GCC unroll 9
        for (int i = 0; i < 9; ++i) {
            const glm::ivec2 step(i % 3 - 1, i / 3 - 1);
            const float height = around(step);
            way = height < lowest ? step.y * width + step.x : way;
            lowest = std::min(lowest, height);
        }
        return way;
    });
}

Basins basins_of(const Grid<float>& heights, float sea_level) {
    // Each sample holds the index of a sample farther down. Once its basin is known, it holds the
    // bitwise complement of that instead.
    Basins basins{steps_down(heights)};
    const std::span links = basins.of_sample.values();
    for (int y = 0; y < heights.height(); ++y) {
        const std::span row = basins.of_sample.row(y);
        const std::span ground = heights.row(y);
        const bool is_edge = y == 0 || y + 1 == heights.height();
        const auto first = static_cast<std::int32_t>(heights.index_of({0, y}));
        for (int x = 0, last = heights.width() - 1; x <= last; ++x) {
            if (is_edge || x == 0 || x == last || ground[x] < sea_level) {
                row[x] = ~0;
            } else if (row[x] == 0) {
                row[x] = ~basins.count++;
            } else {
                const std::int32_t below = first + x + row[x];
                const std::int32_t beyond = links[below];
                row[x] = row[x] < 0 ? beyond : below;
            }
        }
    }
    // Now every link points to a later sample, or to one whose own link does.
    for (std::size_t i = links.size(); i-- > 0;) {
        std::int32_t link = links[i];
        const std::int32_t next = links[std::max(link, 0)];
        for (link = link < 0 ? link : next; link >= 0;) {
            link = links[link];
        }
        links[i] = link;
    }
    for (BasinId& basin : links) {
        basin = ~basin;
    }
    return basins;
}

struct Pass {
    BasinId a;
    BasinId b;
    float height;
};

/// Collects the passes between basins. Passes between the same two basins that are added close
/// together are merged into the lowest.
class PassList {
public:
    void add(BasinId a, BasinId b, float height) {
        const Pass pass{std::min(a, b), std::max(a, b), height};
        const auto hash = static_cast<std::uint32_t>(pass.a) * 0x9E3779B1U +
                          static_cast<std::uint32_t>(pass.b) * 0x85EBCA77U;
        Pass& recent = recent_[hash >> (32U - hash_bits)];
        if (recent.a == pass.a && recent.b == pass.b) {
            recent.height = std::min(recent.height, height);
        } else {
            keep(std::exchange(recent, pass));
        }
    }

    [[nodiscard]] std::vector<Pass> finish() && {
        std::ranges::for_each(recent_, [&](const Pass& pass) { keep(pass); });
        return std::move(passes_);
    }

private:
    static constexpr unsigned hash_bits = 14;

    void keep(const Pass& pass) {
        if (pass.a != pass.b) {
            passes_.push_back(pass);
        }
    }

    std::vector<Pass> recent_ = std::vector<Pass>(std::size_t{1} << hash_bits);
    std::vector<Pass> passes_;
};

std::vector<Pass> passes_between(const Grid<BasinId>& basins, const Grid<float>& heights,
                                 const Task& task) {
    PassList list;
    const std::span basin = basins.values();
    const std::span height = heights.values();
    const auto width = static_cast<std::uint32_t>(heights.width());
    std::vector<std::uint32_t> borders(width);
    for (int y = 0; y + 1 < heights.height(); ++y) {
        if (y % 256 == 0) {
            task.report("water", static_cast<float>(y) / static_cast<float>(heights.height()));
        }
        // A step that wraps round the map joins two samples of its edge, which are both basin 0.
        for (const std::uint32_t step : {1U, width - 1, width, width + 1}) {
            std::size_t count = 0;
            const auto first = static_cast<std::uint32_t>(heights.index_of({0, y}));
            const std::uint32_t end = first + width - (step > width ? 1 : 0);
            for (std::uint32_t i = first; i < end; ++i) {
                borders[count] = i;
                count += basin[i] != basin[i + step] ? 1 : 0;
            }
            for (const std::uint32_t i : std::span(borders).first(count)) {
                list.add(basin[i], basin[i + step], std::max(height[i], height[i + step]));
            }
        }
    }
    return std::move(list).finish();
}

/// Returns how high the water stands in each basin. Each spills into a neighbour by its lowest
/// pass. Basins that share their water in that way are merged, and the smaller problem is solved
/// recursively.
std::vector<float> levels_of(BasinId count, std::vector<Pass> passes) {
    std::vector<float> levels(count, endless);
    levels[0] = -endless;
    if (count == 1) {
        return levels;
    }
    std::vector<BasinId> spills_into(count);
    for (const auto& [a, b, height] : passes) {
        for (const auto& [from, to] : {std::pair(a, b), {b, a}}) {
            spills_into[from] = height < levels[from] ? to : spills_into[from];
            levels[from] = std::min(levels[from], height);
        }
    }
    // Ties go to the earliest pass, so the only loops are pairs that spill into each other.
    constexpr BasinId unknown = -1;
    std::vector<BasinId> lakes(count, unknown);
    lakes[0] = 0;
    BasinId lake_count = 1;
    for (BasinId first = 1; first < count; ++first) {
        BasinId last = first;
        while (lakes[last] == unknown && spills_into[spills_into[last]] != last) {
            last = spills_into[last];
        }
        const BasinId lake = lakes[last] == unknown ? lake_count++ : lakes[last];
        for (BasinId basin = first; lakes[basin] == unknown; basin = spills_into[basin]) {
            lakes[basin] = lake;
        }
    }
    std::size_t kept = 0;
    for (const auto [a, b, height] : passes) {
        passes[kept] = {lakes[a], lakes[b], height};
        kept += lakes[a] != lakes[b] ? 1 : 0;
    }
    passes.resize(kept);
    const std::vector<float> lake_levels = levels_of(lake_count, std::move(passes));
    for (BasinId basin = 0; basin < count; ++basin) {
        levels[basin] = std::max(levels[basin], lake_levels[lakes[basin]]);
    }
    return levels;
}

}  // namespace

Grid<float> fill_depressions(const Grid<float>& heights, std::optional<float> sea_level,
                             const Task& task) {
    const Basins basins = basins_of(heights, sea_level.value_or(Water::dry));
    const std::vector<float> levels =
        levels_of(basins.count, passes_between(basins.of_sample, heights, task));
    return grid_of(heights.size(), [&](glm::ivec2 at) {
        return std::max(heights[at], levels[basins.of_sample[at]]);
    });
}

}  // namespace wend
