#pragma once

#include <cstdint>
#include <vector>

#include "wend/base/grid.h"

namespace wend {

/// Which way the rain leaves each sample, as trees whose roots are the outlets: the map's edge,
/// and ground at or below height 0. Water in a hollow leaves by its lowest pass, uphill if it must
/// (Cordonnier, Bovy and Braun, 2019).
class Drainage {
public:
    /// A sample of a tree, which drains to the one at index `into`.
    struct Reach {
        glm::ivec2 at;
        std::uint32_t into;
    };

    /// Each sample drains by its steepest way down. `seed` perturbs the slopes, because streams
    /// would otherwise run straight in the grid's eight directions.
    Drainage(const Grid<float>& heights, std::uint64_t seed);

    [[nodiscard]] bool is_root(glm::ivec2 at) const { return ways_[at] == nowhere; }

    /// Replaces `tree` by `root` and all that drains to it, each after the one it drains into.
    void gather(glm::ivec2 root, std::vector<Reach>& tree) const;

private:
    static constexpr std::uint8_t nowhere = grid_ways.size();

    void open_hollows(const Grid<float>& heights);

    /// Makes `at` drain by `way`, and reverses the path by which it drained before.
    void divert(glm::ivec2 at, std::uint8_t way);

    Grid<std::uint8_t> ways_;
};

}  // namespace wend
