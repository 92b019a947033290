#pragma once

#include <bit>
#include <vector>

#include "grid/grid_lattice.h"

namespace wend {

/// A set of a grid's cells, at one bit each so that even the largest maze fits in the cache. It has
/// a margin of cells that are never in the set, so searches need no test for the edge.
class CellSet {
public:
    /// Numbers a cell in such a way that each neighbour is at a constant offset, given by `steps`.
    using Index = std::uint32_t;

    /// Begins with every cell that is in the maze.
    explicit CellSet(const GridLattice& lattice)
        : cells_(lattice.blocks().size() / 2),
          shift_(32 - std::countl_zero(static_cast<std::uint32_t>(cells_.x) | 63U)),
          words_(size() / 64) {
        for (int y = 0; y < cells_.y; ++y) {
            for (int x = 0; x < cells_.x; x += 64) {
                const int count = std::min(cells_.x - x, 64);
                std::uint64_t word = ~0ULL >> (64 - count);
                for (int bit = 0; lattice.shaped() && bit < count; ++bit) {
                    word ^= lattice.in_maze(2 * glm::ivec2(x + bit, y) + 1) ? 0 : 1ULL << bit;
                }
                words_[index_of(2 * glm::ivec2(x, y) + 1) / 64] = word;
            }
        }
    }

    [[nodiscard]] std::size_t size() const { return (cells_.y + std::size_t{2}) << shift_; }

    [[nodiscard]] Index index_of(glm::ivec2 block) const {
        return static_cast<Index>(((block.y / 2 + 1) << shift_) + block.x / 2);
    }
    [[nodiscard]] glm::ivec2 block_of(Index index) const {
        return 2 * glm::ivec2(index & ((1U << shift_) - 1), (index >> shift_) - 1) + 1;
    }

    /// Returns the offset to the neighbour on each of `grid_sides`.
    [[nodiscard]] std::array<Index, 4> steps() const {
        return {1U, 1U << shift_, -1U, -(1U << shift_)};
    }

    /// Returns 1 if the cell is in the set and 0 if not. Callers add it up, because a branch on it
    /// would be mispredicted half the time.
    [[nodiscard]] std::uint32_t count(Index index) const {
        return (words_[index / 64] >> (index % 64)) & 1U;
    }

    void erase(Index index) { words_[index / 64] &= ~(1ULL << (index % 64)); }

private:
    glm::ivec2 cells_;
    int shift_;
    std::vector<std::uint64_t> words_;
};

}  // namespace wend
