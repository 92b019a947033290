#include "grid/algorithms.h"

#include <algorithm>

#include "wend/base/failure.h"

#include "grid/cell_set.h"
#include "lattice/maze_finisher.h"
#include "lattice/spanning.h"

namespace wend {
namespace {

using Index = CellSet::Index;

/// Packs a cell together with the side of the previous cell through which it is entered.
enum class Move : std::uint32_t {};

constexpr Move move_to(Index index, std::uint32_t side) {
    return Move{4 * index + side};
}

constexpr Index end_of(Move move) {
    return static_cast<std::uint32_t>(move) / 4;
}

constexpr std::uint32_t side_of(Move move) {
    return static_cast<std::uint32_t>(move) % 4;
}

/// Moves are gathered before their slots are opened. The blocks are far larger than the cache, and
/// this way the processor waits for many of them at once.
using Batch = std::array<Move, 1024>;

void open_slots(GridLattice& lattice, const CellSet& cells, std::span<const Move> moves) {
    throw_if_cancelled(lattice.stop());
    for (const Move move : moves) {
        lattice.set_slot(cells.block_of(end_of(move)) - grid_sides[side_of(move)], true);
    }
}

Cell any_cell(const GridLattice& lattice, Random& random) {
    Cell cell = random.below(lattice.cell_count());
    while (!lattice.in_maze(lattice.block_of(cell))) {
        cell = (cell + 1) % lattice.cell_count();
    }
    return cell;
}

/// Takes the first cell out of `unreached`.
Index take_root(const GridLattice& lattice, CellSet& unreached, Random& random) {
    const Index root = unreached.index_of(lattice.block_of(any_cell(lattice, random)));
    unreached.erase(root);
    return root;
}

/// This is Prim's algorithm (1957), taking a random wall from the frontier. It gives short dead
/// ends and a direct route.
void prim(GridLattice& lattice, Random& random) {
    CellSet unreached(lattice);
    const std::array steps = unreached.steps();
    std::vector<Move> frontier(4);
    std::size_t walls = 0;
    // To avoid a branch, every move is written, and the count advances only past those to keep.
    const auto add_to_frontier = [&](Index index, std::uint32_t is_new) {
#pragma GCC unroll 4
        for (std::uint32_t side = 0; side < 4; ++side) {
            frontier[walls] = move_to(index + steps[side], side);
            walls += is_new & unreached.count(index + steps[side]);
        }
    };
    add_to_frontier(take_root(lattice, unreached, random), 1);
    for (Batch batch; walls > 0;) {
        frontier.resize(std::max(frontier.size(), walls + 4 * batch.size()));
        std::size_t made = 0;
        while (walls > 0 && made < batch.size()) {
            Move& chosen = frontier[random.below(walls)];
            const Move move = std::exchange(chosen, frontier[--walls]);
            const std::uint32_t is_new = unreached.count(end_of(move));
            batch[made] = move;
            made += is_new;
            add_to_frontier(end_of(move), is_new);
            unreached.erase(end_of(move));
        }
        open_slots(lattice, unreached, std::span(batch).first(made));
    }
}

/// This is Wilson's algorithm (1996), whose loop-erased random walks make every maze equally
/// likely. A walk erases its loops by overwriting the side that it last left each cell by.
void wilson(GridLattice& lattice, Random& random) {
    enum class Side : std::uint8_t {};
    const CellSet all(lattice);
    CellSet unreached = all;
    const std::array steps = all.steps();
    std::vector<Side> exits(all.size());
    take_root(lattice, unreached, random);
    Batch batch;
    std::size_t made = 0;
    for (Index first = 0; first < all.size(); ++first) {
        for (Index at = first; unreached.count(at) == 1;) {
            const auto side = random.below(4U);
            if (all.count(at + steps[side]) == 1) {
                exits[at] = static_cast<Side>(side);
                at += steps[side];
            }
        }
        for (Index at = first; unreached.count(at) == 1;) {
            unreached.erase(at);
            const auto side = static_cast<std::uint32_t>(exits[at]);
            at += steps[side];
            batch[made++] = move_to(at, side);
            if (made == batch.size()) {
                open_slots(lattice, all, batch);
                made = 0;
            }
        }
    }
    open_slots(lattice, all, std::span(batch).first(made));
}

/// An entry of a table that is indexed by a bit mask of sides. It holds how many sides are set, and
/// lists them in two bits each.
struct Choice {
    std::uint8_t count = 0;
    std::uint8_t sides = 0;
};

constexpr std::array<Choice, 16> side_choices = [] {
    std::array<Choice, 16> all{};
    for (unsigned set = 0; set < all.size(); ++set) {
        for (unsigned side = 0; side < 4; ++side) {
            if (((set >> side) & 1U) != 0) {
                all[set].sides |= side << (2 * all[set].count++);
            }
        }
    }
    return all;
}();

/// This is a depth-first search, which gives long winding corridors.
void backtracker(GridLattice& lattice, Random& random) {
    CellSet unreached(lattice);
    const std::array steps = unreached.steps();
    Batch batch;
    std::size_t made = 0;
    // Only a cell with another way to try is worth coming back to.
    std::vector<Index> forks(batch.size() + 1);
    std::size_t depth = 0;
    for (Index at = take_root(lattice, unreached, random);;) {
        const auto open = [&](unsigned side) { return unreached.count(at + steps[side]) << side; };
        const Choice choice = side_choices[open(0) | open(1) | open(2) | open(3)];
        if (choice.count == 0) {
            if (depth == 0) {
                break;
            }
            at = forks[--depth];
            continue;
        }
        forks[depth] = at;
        depth += choice.count > 1 ? 1 : 0;
        const unsigned side = (choice.sides >> (2 * random.below<unsigned>(choice.count))) & 3U;
        at += steps[side];
        unreached.erase(at);
        batch[made++] = move_to(at, side);
        if (made == batch.size()) {
            open_slots(lattice, unreached, batch);
            made = 0;
            forks.resize(std::max(forks.size(), depth + batch.size() + 1));
        }
    }
    open_slots(lattice, unreached, std::span(batch).first(made));
}

/// This is recursive division, which gives long straight walls. It splits an open field by a wall
/// with one gap, and then splits each part again.
void divide(GridLattice& lattice, Random& random) {
    for (Link link = 0; link < lattice.link_count(); ++link) {
        if (lattice.exists(link)) {
            lattice.set_open(link, true);
        }
    }
    struct Room {
        glm::ivec2 first;
        glm::ivec2 size;
    };
    for (std::vector<Room> rooms{{{0, 0}, lattice.blocks().size() / 2}}; !rooms.empty();) {
        throw_if_cancelled(lattice.stop());
        Room lower = rooms.back();
        rooms.pop_back();
        if (lower.size.x < 2 || lower.size.y < 2) {
            continue;
        }
        const int axis = lower.size.x == lower.size.y
                             ? random.below(2)
                             : static_cast<int>(lower.size.y > lower.size.x);
        Room upper = lower;
        lower.size[axis] = 1 + random.below(lower.size[axis] - 1);
        upper.first[axis] += lower.size[axis];
        upper.size[axis] -= lower.size[axis];

        const int gap = random.below(upper.size[1 - axis]);
        for (int along = 0; along < upper.size[1 - axis]; ++along) {
            glm::ivec2 cell = upper.first;
            cell[axis] -= 1;
            cell[1 - axis] += along;
            const Link link = 2 * lattice.cell_at(2 * cell + 1) + static_cast<Link>(axis);
            if (along != gap && lattice.exists(link)) {
                lattice.set_open(link, false);
            }
        }
        rooms.insert(rooms.end(), {upper, lower});
    }
    // A mask may have taken the gap out of a wall, or a cell out of a corridor.
    if (lattice.shaped()) {
        repair_spanning_tree(lattice, {}, random);
    }
}

}  // namespace

Blocks walled_cells(const GridRecipe& recipe) {
    if (recipe.mask->empty()) {
        Blocks blocks(2 * recipe.cells + 1, Block::wall);
        for (int y = 1; y < blocks.height(); y += 2) {
            const std::span row = blocks.row(y);
            for (std::size_t x = 1; x < row.size(); x += 2) {
                row[x] = Block::road;
            }
        }
        return blocks;
    }
    Mask shape = fitted(*recipe.mask, recipe.cells);
    if (join_pieces(shape) == 0) {
        throw shape_too_fine(recipe.cells);
    }
    Blocks blocks(2 * recipe.cells + 1, Block::outside);
    for_each_place(recipe.cells, [&](glm::ivec2 cell) {
        if (shape[cell] != 0) {
            for_each_place(2 * cell, 2 * cell + 3,
                           [&](glm::ivec2 at) { blocks[at] = Block::wall; });
            blocks[2 * cell + 1] = Block::road;
        }
    });
    return blocks;
}

void carve(GridLattice& lattice, Algorithm algorithm, Random& random) {
    switch (algorithm) {
    case Algorithm::prim:
        prim(lattice, random);
        break;
    case Algorithm::kruskal: {
        DisjointSets joined(lattice.cell_count());
        join_at_random(lattice, {}, joined, random);
        break;
    }
    case Algorithm::wilson:
        wilson(lattice, random);
        break;
    case Algorithm::backtracker:
        backtracker(lattice, random);
        break;
    case Algorithm::growing_tree:
        grow_tree(lattice, any_cell(lattice, random), 0.25F, random);
        break;
    case Algorithm::division:
        divide(lattice, random);
        break;
    case Algorithm::empty:
    case Algorithm::solid:
        break;
    }
}

}  // namespace wend
