#include "tiles/tile_lattice.h"

#include <algorithm>

namespace wend {

void set_side(const Tiles& tiles, std::span<TileWalls> cells, Tiles::Cell cell, int side,
              bool open) {
    for (const auto& [owner, own] :
         {std::pair(cell, side), {tiles.beside(cell, side), Tiles::opposite(side)}}) {
        const unsigned bit = 1U << static_cast<unsigned>(own);
        cells[owner].bits =
            static_cast<std::uint8_t>(open ? cells[owner].bits | bit : cells[owner].bits & ~bit);
    }
}

void TileLattice::set_side(Cell cell, int side, bool open) {
    // Growth is shown as the cells that are reached, one after another.
    if (options_.growth && open) [[unlikely]] {
        for (const Cell reached : {cell, tiles_.beside(cell, side)}) {
            if (cells_[reached].is_solid()) {
                options_.growth->push_back(
                    {Paint::road, Stroke::Shape::area, tiles_.outline_of(reached)});
            }
        }
    }
    wend::set_side(tiles_, cells_, cell, side, open);
}

/// A room is the cells round all the corners that lie near the middle of a side, or of a cell.
std::vector<Cell> TileLattice::room_at(Cell cell, float size, Random& random) const {
    const int first =
        tiles_.first_side(cell) + tiles_.side_step() * random.below(sides / tiles_.side_step());
    const float spread = tiles_.tiling() == Tiling::hex ? 1.3F : 0.8F;
    const float wanted = tiles_.side_length() * (0.55F + size * random.unit() * spread);
    const bool is_centred = wanted > glm::length(tiles_.to_corner(0)) && random.chance(0.5F);
    const glm::vec2 middle =
        centre_of(cell) + (is_centred ? glm::vec2(0.0F) : tiles_.to_middle(first));

    std::vector<Cell> room{cell};
    for (std::size_t next = 0; next < room.size(); ++next) {
        const Cell here = room[next];
        if (!cells_[here].is_in_maze()) {
            return {};
        }
        tiles_.for_each_side(here, [&](int side) {
            if (glm::distance(centre_of(here) + tiles_.to_corner(side), middle) < wanted) {
                tiles_.for_each_round_corner(here, side, [&](Cell round, int) {
                    if (std::ranges::count(room, round) == 0) {
                        room.push_back(round);
                    }
                });
            }
        });
    }
    return room;
}

bool TileLattice::is_in_a_room(Link link) const {
    return is_bare_corner(tiles_, cells_, link / 3, side_of(link)) ||
           is_bare_corner(tiles_, cells_, ends_of(link).second, Tiles::opposite(side_of(link)));
}

bool is_bare_corner(const Tiles& tiles, std::span<const TileWalls> cells, Cell cell, int side) {
    bool is_bare = true;
    tiles.for_each_round_corner(cell, side, [&](Cell round, int own) {
        is_bare = is_bare && cells[round].is_in_maze() && cells[round].is_open(own);
    });
    return is_bare;
}

std::vector<Gateway> gateways_of(const Tiles& tiles, std::span<const TileWalls> cells) {
    std::vector<Gateway> gateways;
    std::vector<bool> seen(cells.size());
    std::vector<Cell> outside{tiles.cell({-1, -1})};
    for (std::size_t next = 0; next < outside.size(); ++next) {
        tiles.for_each_side(outside[next], [&](int side) {
            const Cell cell = tiles.beside(outside[next], side);
            if (cell >= cells.size() || seen[cell]) {
                return;
            }
            if (cells[cell].is_in_maze()) {
                gateways.push_back(
                    {tiles.centre_of(cell) - tiles.to_middle(side), cell, Tiles::opposite(side)});
            } else {
                seen[cell] = true;
                outside.push_back(cell);
            }
        });
    }
    return gateways;
}

}  // namespace wend
