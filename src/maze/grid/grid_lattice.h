#pragma once

#include <algorithm>

#include "wend/maze/generator_options.h"
#include "wend/maze/grid_layout.h"

#include "grid/side_map.h"
#include "lattice/lattice.h"

namespace wend {

/// A grid's blocks as a `RegularLattice`. Each cell owns the links to its east and to its south.
class GridLattice {
public:
    static constexpr int sides = 4;

    GridLattice(Blocks& blocks, const GeneratorOptions& options)
        : blocks_(blocks),
          options_(options),
          columns_(static_cast<Cell>(blocks.width() / 2)),
          shaped_(is_shaped(blocks)) {}

    [[nodiscard]] Blocks& blocks() const { return blocks_; }
    [[nodiscard]] const std::stop_token& stop() const { return options_.stop; }
    [[nodiscard]] Cell cell_count() const {
        return columns_ * static_cast<Cell>(blocks_.height() / 2);
    }
    [[nodiscard]] bool shaped() const { return shaped_; }
    [[nodiscard]] Link link_count() const { return 2 * cell_count(); }

    [[nodiscard]] glm::ivec2 block_of(Cell cell) const {
        return 2 * glm::ivec2(cell % columns_, cell / columns_) + 1;
    }
    [[nodiscard]] Cell cell_at(glm::ivec2 block) const {
        return static_cast<Cell>(block.y / 2) * columns_ + static_cast<Cell>(block.x / 2);
    }
    [[nodiscard]] glm::ivec2 slot_of(Link link) const {
        return block_of(link / 2) + grid_sides[link % 2];
    }
    [[nodiscard]] bool in_maze(glm::ivec2 block) const {
        return blocks_.contains(block) && (!shaped_ || blocks_[block] != Block::outside);
    }

    [[nodiscard, gnu::always_inline]] bool exists(Link link) const {
        const glm::ivec2 owner = block_of(link / 2);
        const glm::ivec2 other = owner + 2 * grid_sides[link % 2];
        return other.x < blocks_.width() && other.y < blocks_.height() &&
               (!shaped_ || (in_maze(owner) && in_maze(other)));
    }
    [[nodiscard]] std::pair<Cell, Cell> ends_of(Link link) const {
        return {link / 2, link / 2 + 1 + link % 2 * (columns_ - 1)};
    }
    [[nodiscard]] bool is_open(Link link) const { return blocks_[slot_of(link)] == Block::road; }
    void set_open(Link link, bool open) { set_slot(slot_of(link), open); }

    void set_slot(glm::ivec2 slot, bool open) {
        const Block block = open ? Block::road : Block::wall;
        if (options_.growth && blocks_[slot] != block) [[unlikely]] {
            note_growth(slot, open);
        }
        blocks_[slot] = block;
    }

    template <typename Visit>
    void for_each_link(Cell cell, Visit&& visit) const {
        const glm::ivec2 block = block_of(cell);
        for (Link side = 0; side < 4 && in_maze(block); ++side) {
            if (const glm::ivec2 next = block + 2 * grid_sides[side]; in_maze(next)) {
                visit(2 * std::min(cell, cell_at(next)) + side % 2, cell_at(next));
            }
        }
    }

    /// This does not test for the grid's edge, so it may be called only while the outer wall has no
    /// gap.
    template <typename Visit>
    void for_each_open_link(Cell cell, Visit&& visit) const {
        const std::span<const Block> blocks = blocks_.values();
        const std::size_t at = blocks_.index_of(block_of(cell));
        const auto row = static_cast<std::size_t>(blocks_.width());
        const auto through = [&](std::size_t slot, Link link, Cell neighbour) {
            if (blocks[slot] == Block::road) {
                visit(link, neighbour);
            }
        };
        through(at + 1, 2 * cell, cell + 1);
        through(at + row, 2 * cell + 1, cell + columns_);
        through(at - 1, 2 * (cell - 1), cell - 1);
        through(at - row, 2 * (cell - columns_) + 1, cell - columns_);
    }

    /// The open links, with each cell as a place. The outer wall must have no gap.
    [[nodiscard]] SideMap side_map() const;

    [[nodiscard]] std::optional<Cell> cell_in(glm::ivec2 place) const {
        return in_maze(2 * place + 1) ? std::optional(cell_at(2 * place + 1)) : std::nullopt;
    }
    [[nodiscard]] std::optional<Cell> beside(Cell cell, int side) const {
        return cell_in(place_of(cell) + grid_sides[side]);
    }
    [[nodiscard]] std::optional<Cell> cell_near(glm::vec2 point) const;
    [[nodiscard]] Link link_of(Cell cell, int side) const {
        return 2 * std::min(cell, cell_at(block_of(cell) + 2 * grid_sides[side])) +
               static_cast<Link>(side % 2);
    }
    [[nodiscard]] glm::ivec2 place_of(Cell cell) const { return block_of(cell) / 2; }
    [[nodiscard]] glm::vec2 centre_of(Cell cell) const {
        return Lanes(blocks_, 0.0F).centre_of(block_of(cell));
    }
    [[nodiscard]] static float spacing() { return 1.0F; }
    [[nodiscard]] std::vector<Cell> room_at(Cell cell, float size, Random& random) const;
    [[nodiscard]] bool is_in_a_room(Link link) const;

    /// Makes the blocks round a link suit it. An open one has floor at both ends, and a wall has
    /// posts.
    void frame(Link link);

private:
    void note_growth(glm::ivec2 slot, bool open) const;

    Blocks& blocks_;
    const GeneratorOptions& options_;
    Cell columns_;
    bool shaped_;
};

[[nodiscard]] constexpr std::uint8_t if_road(Block block, std::uint8_t bits) {
    return block == Block::road ? bits : 0;
}

/// Whether a post is gone, with all the wall round it.
[[nodiscard]] bool is_bare_post(const Blocks& blocks, glm::ivec2 post);

}  // namespace wend
