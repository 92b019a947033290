#include "relief/drainage.h"

#include <algorithm>
#include <bit>
#include <queue>
#include <tuple>
#include <utility>

#include "wend/base/parallel.h"
#include "wend/base/random.h"

namespace wend {
namespace {

bool is_outlet(const Grid<float>& heights, glm::ivec2 at) {
    return heights.is_edge(at) || heights[at] <= 0.0F;
}

/// The lowest way from one hollow into another. Hollow 0 is all that already drains.
struct Saddle {
    float height;
    int from;
    int to;
    glm::ivec2 at;  ///< This sample lies in the hollow `from`.
    std::uint8_t way;

    bool operator>(const Saddle& other) const {
        return std::tie(height, from, to) > std::tie(other.height, other.from, other.to);
    }
};

std::vector<Saddle> saddles_out_of(const std::vector<Drainage::Reach>& hollow,
                                   const Grid<int>& hollows, const Grid<float>& heights) {
    std::vector<Saddle> saddles;
    for (const auto& [at, into] : hollow) {
        for (std::size_t way = 0; way < grid_ways.size(); ++way) {
            const glm::ivec2 next = at + grid_ways[way];
            if (hollows[next] == hollows[at]) {
                continue;
            }
            const Saddle saddle{std::max(heights[at], heights[next]), hollows[at], hollows[next],
                                at, static_cast<std::uint8_t>(way)};
            if (const auto known = std::ranges::find(saddles, saddle.to, &Saddle::to);
                known == saddles.end()) {
                saddles.push_back(saddle);
            } else if (*known > saddle) {
                *known = saddle;
            }
        }
    }
    return saddles;
}

}  // namespace

Drainage::Drainage(const Grid<float>& heights, std::uint64_t seed)
    : ways_(grid_of(heights.size(), [&](glm::ivec2 at) {
          std::uint8_t steepest = nowhere;
          if (is_outlet(heights, at)) {
              return steepest;
          }
          std::uint64_t random_bits = scramble((seed << 32U) + heights.index_of(at));
          float most = 0.0F;
          for (std::size_t way = 0; way < grid_ways.size(); ++way, random_bits >>= 8U) {
              const float fall = (heights[at] - heights[at + grid_ways[way]]) / length_of_way(way) *
                                 static_cast<float>(128 + (random_bits & 255U));
              if (fall > most) {
                  most = fall;
                  steepest = static_cast<std::uint8_t>(way);
              }
          }
          return steepest;
      })) {
    open_hollows(heights);
}

void Drainage::gather(glm::ivec2 root, std::vector<Reach>& tree) const {
    tree.assign(1, {root, 0});
    for (std::uint32_t index = 0; index < tree.size(); ++index) {
        const glm::ivec2 at = tree[index].at;
        unsigned inflows = 0;
#pragma GCC unroll 8
        for (unsigned way = 0; way < grid_ways.size(); ++way) {
            inflows |=
                static_cast<unsigned>(ways_.value_or(at + grid_ways[way], nowhere) == (way ^ 4U))
                << way;
        }
        for (; inflows != 0; inflows &= inflows - 1) {
            tree.push_back({at + grid_ways[std::countr_zero(inflows)], index});
        }
    }
}

void Drainage::divert(glm::ivec2 at, std::uint8_t way) {
    while ((way = std::exchange(ways_[at], way)) != nowhere) {
        at += grid_ways[way];
        way ^= 4U;
    }
}

/// This runs Prim's algorithm over the hollows, from the outlets inward.
void Drainage::open_hollows(const Grid<float>& heights) {
    std::vector<glm::ivec2> pits;
    for_each_place(ways_.size(), [&](glm::ivec2 at) {
        if (is_root(at) && !is_outlet(heights, at)) {
            pits.push_back(at);
        }
    });
    const auto count = static_cast<int>(pits.size());
    Grid<int> hollows(ways_.size());
    std::vector<std::vector<Reach>> trees(count);
    parallel_for(count, [&](int pit) {
        gather(pits[pit], trees[pit]);
        for (const Reach& reach : trees[pit]) {
            hollows[reach.at] = pit + 1;
        }
    });
    std::vector<std::vector<Saddle>> saddles(count + 1);
    parallel_for(count,
                 [&](int pit) { saddles[pit + 1] = saddles_out_of(trees[pit], hollows, heights); });

    std::priority_queue<Saddle, std::vector<Saddle>, std::greater<>> lowest;
    for (const std::vector<Saddle>& out : saddles) {
        if (const auto saddle = std::ranges::find(out, 0, &Saddle::to); saddle != out.end()) {
            lowest.push(*saddle);
        }
    }
    std::vector<bool> drained(count + 1);
    drained[0] = true;
    while (!lowest.empty()) {
        const Saddle saddle = lowest.top();
        lowest.pop();
        if (drained[saddle.from]) {
            continue;
        }
        drained[saddle.from] = true;
        divert(saddle.at, saddle.way);
        for (const Saddle& out : saddles[saddle.from]) {
            if (!drained[out.to]) {
                lowest.push({out.height, out.to, out.from, out.at + grid_ways[out.way],
                             static_cast<std::uint8_t>(out.way ^ 4U)});
            }
        }
    }
}

}  // namespace wend
