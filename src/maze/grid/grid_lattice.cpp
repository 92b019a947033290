#include "grid/grid_lattice.h"

#include <algorithm>

namespace wend {

void GridLattice::note_growth(glm::ivec2 slot, bool open) const {
    // A road runs from cell to cell, and a wall from post to post.
    const glm::ivec2 reach = open ? 1 - slot % 2 : slot % 2;
    const Lanes lanes(blocks_, 0.0F);
    options_.note(open ? Paint::road : Paint::wall,
                  {lanes.centre_of(slot - reach), lanes.centre_of(slot + reach)});
}

SideMap GridLattice::side_map() const {
    Grid<std::uint8_t> open(blocks_.size() / 2);
    for (int y = 0; y < open.height(); ++y) {
        const std::span north = blocks_.row(2 * y);
        const std::span middle = blocks_.row(2 * y + 1);
        const std::span south = blocks_.row(2 * y + 2);
        const std::span row = open.row(y);
        for (std::size_t x = 0; x < row.size(); ++x) {
            row[x] = if_road(middle[2 * x + 2], 1) | if_road(south[2 * x + 1], 2) |
                     if_road(middle[2 * x], 4) | if_road(north[2 * x + 1], 8);
        }
    }
    return SideMap(std::move(open));
}

std::optional<Cell> GridLattice::cell_near(glm::vec2 point) const {
    return cell_in(
        glm::clamp(Lanes(blocks_, 0.0F).block_at(point), glm::ivec2(1), blocks_.size() - 2) / 2);
}

std::vector<Cell> GridLattice::room_at(Cell cell, float size, Random& random) const {
    const int choices = 1 + static_cast<int>(2.99F * size);
    const int width = 2 + random.below(choices);
    const glm::ivec2 span(width, 2 + random.below(choices));
    std::vector<Cell> cells;
    for_each_place(place_of(cell), place_of(cell) + span, [&](glm::ivec2 place) {
        if (const std::optional<Cell> found = cell_in(place)) {
            cells.push_back(*found);
        }
    });
    return std::cmp_equal(cells.size(), span.x * span.y) ? cells : std::vector<Cell>{};
}

bool GridLattice::is_in_a_room(Link link) const {
    const glm::ivec2 slot = slot_of(link);
    return is_bare_post(blocks_, slot - slot % 2) || is_bare_post(blocks_, slot + slot % 2);
}

void GridLattice::frame(Link link) {
    const glm::ivec2 slot = slot_of(link);
    const glm::ivec2 reach = is_open(link) ? 1 - slot % 2 : slot % 2;
    blocks_[slot - reach] = blocks_[slot + reach] = blocks_[slot];
}

bool is_bare_post(const Blocks& blocks, glm::ivec2 post) {
    return blocks[post] == Block::road && std::ranges::all_of(grid_ways, [&](glm::ivec2 way) {
               return blocks.value_or(post + way, Block::outside) == Block::road;
           });
}

}  // namespace wend
