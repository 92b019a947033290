#include <algorithm>

#include "wend/maze/grid_generator.h"

#include "lattice/maze_finisher.h"
#include "tiles/tile_lattice.h"

namespace wend {
namespace {

void require_supported_tiling(const GridRecipe& recipe) {
    if (recipe.algorithm == Algorithm::division) {
        throw bad_input(
            "Division splits rectangles, and has no meaning for hexagons or triangles, so choose "
            "another algorithm.");
    }
    if (recipe.tiling == Tiling::triangle && recipe.crossings > 0) {
        throw crossings_among_triangles();
    }
    if (recipe.tiling == Tiling::triangle && recipe.cells.x == 1 && recipe.cells.y > 2) {
        throw bad_input(
            "The triangles of one column do not all touch, so use at least 2 cells across.");
    }
}

/// The mask keeps its proportions, and is as large as fits. A cell is in it if most of it is.
Mask tiles_under(const Tiles& tiles, const Mask& mask) {
    const glm::vec2 ratios = glm::vec2(mask.size()) / tiles.extent();
    const auto sample = [&](glm::vec2 point) {
        return mask.value_or(
            glm::floor(glm::vec2(mask.size()) / 2.0F + point * std::max(ratios.x, ratios.y)), 0);
    };
    Mask shape(tiles.size());
    for_each_place(tiles.size(), [&](glm::ivec2 place) {
        const glm::vec2 centre = tiles.centre_at(place);
        int inside = sample(centre) * Tiles::sides / tiles.side_step() / 2;
        tiles.for_each_side(tiles.cell(place), [&](int side) {
            inside += sample(centre + tiles.to_corner(side) / 2.0F);
        });
        shape[place] = inside * tiles.side_step() > 4 ? 1 : 0;
    });
    return shape;
}

/// Two triangles in a column may meet only at a point. The two beside them then share a side.
void join_triangles(const Tiles& tiles, std::span<TileWalls> cells) {
    const GeneratorOptions unwatched;
    const TileLattice lattice(tiles, cells, unwatched);
    DisjointSets joined = sets_joined_by(lattice, [](Link) { return true; });
    for_each_place(tiles.size() - glm::ivec2(0, 1), [&](glm::ivec2 place) {
        const std::optional<Cell> upper = lattice.cell_in(place);
        const std::optional<Cell> lower = lattice.cell_in(place + glm::ivec2(0, 1));
        if (!upper || !lower || joined.root_of(*upper) == joined.root_of(*lower)) {
            return;
        }
        for (const int down : {0, 1}) {
            const Cell added = tiles.cell(place + glm::ivec2(place.x > 0 ? -1 : 1, down));
            cells[added].bits = TileWalls::in_maze;
            lattice.for_each_link(added,
                                  [&](Link, Cell neighbour) { joined.unite(added, neighbour); });
        }
    });
}

std::vector<TileWalls> walled_tiles(const Tiles& tiles, const Mask& mask) {
    Mask shape = mask.empty() ? Mask(tiles.size(), 1) : tiles_under(tiles, mask);
    if (!mask.empty() && join_pieces(shape) == 0) {
        throw shape_too_fine(tiles.size());
    }
    std::vector<TileWalls> cells(tiles.cell_count());
    for_each_place(tiles.size(), [&](glm::ivec2 place) {
        cells[tiles.cell(place)].bits = shape[place] != 0 ? TileWalls::in_maze : 0;
    });
    if (!mask.empty() && tiles.tiling() == Tiling::triangle) {
        join_triangles(tiles, cells);
    }
    return cells;
}

void carve(TileLattice& lattice, Algorithm algorithm, Random& random) {
    Cell root = random.below(lattice.cell_count());
    while (!lattice.cell_in(lattice.place_of(root))) {
        root = (root + 1) % lattice.cell_count();
    }
    switch (algorithm) {
    case Algorithm::prim:
        grow_from_frontier(lattice, root, random);
        break;
    case Algorithm::kruskal: {
        DisjointSets joined(lattice.cell_count());
        join_at_random(lattice, {}, joined, random);
        break;
    }
    case Algorithm::wilson:
        join_by_random_walks(lattice, root, random);
        break;
    case Algorithm::backtracker:
    case Algorithm::growing_tree:
        grow_tree(lattice, root, algorithm == Algorithm::backtracker ? 0.0F : 0.25F, random);
        break;
    case Algorithm::empty:
        for (Link link = 0; link < lattice.link_count(); ++link) {
            if (lattice.exists(link)) {
                lattice.set_open(link, true);
            }
        }
        break;
    case Algorithm::division:
    case Algorithm::solid:
        break;
    }
}

/// A lock takes in each cell whose middle it covers, with the walls around it. Returns those cells.
std::vector<Cell> keep_locked_tiles(const TileLattice& lattice, const LayoutConstraints& keep,
                                    const TiledLayout& before, KeptParts& kept) {
    const auto is_locked = [&](Cell cell) {
        return before[cell].is_in_maze() && keep.locked(lattice.centre_of(cell));
    };
    std::vector<Cell> locked;
    for_each_place(before.tiles.size(), [&](glm::ivec2 place) {
        if (const std::optional<Cell> cell = lattice.cell_in(place); cell && is_locked(*cell)) {
            locked.push_back(*cell);
            lattice.for_each_link(*cell, [&](Link link, Cell neighbour) {
                kept.locked.constrain(
                    link, before[*cell].is_open(before.tiles.side_toward(*cell, neighbour)));
            });
        }
    });
    for (Gateway& gateway : kept.gateways) {
        if (is_locked(gateway.cell)) {
            using enum LinkConstraints::Constraint;
            gateway.lock = before[gateway.cell].is_open(*gateway.side) ? open : walled;
        }
    }
    kept.crossings = before.crossings;
    kept.rooms = rooms_of(before);
    return locked;
}

}  // namespace

Generated<TiledLayout> generate_tiles(const GridRecipe& recipe, const GeneratorOptions& options,
                                      const TiledLayout& before, const WallSettings& walls) {
    require_supported_tiling(recipe);
    const bool has_locks = !options.keep.locks.empty();
    if (has_locks && before.tiles.size() != recipe.cells) {
        throw locks_of_another_size(before.tiles.size());
    }
    const Tiles tiles(recipe.tiling, recipe.cells);
    std::vector<TileWalls> cells = walled_tiles(tiles, *recipe.mask);
    TileLattice lattice(tiles, cells, options);
    Random random(options.seed);
    carve(lattice, recipe.algorithm, random);

    KeptParts kept{.gateways = gateways_of(tiles, cells),
                   .solution = tiles.cells_along(options.keep.solution, 0),
                   .extent = tiles.extent()};
    std::erase_if(kept.solution, [&](Cell cell) { return !cells[cell].is_in_maze(); });
    const std::vector<Cell> locked =
        has_locks ? keep_locked_tiles(lattice, options.keep, before, kept) : std::vector<Cell>{};
    FinishedMaze made =
        MazeFinisher(lattice, recipe, options, random).finish(std::move(kept), walls);

    for (const Cell cell : locked) {
        tiles.for_each_side(
            cell, [&](int side) { lattice.set_side(cell, side, before[cell].is_open(side)); });
    }
    std::ranges::for_each(made.solution.open, [&](Link link) { lattice.set_open(link, true); });
    std::ranges::for_each(made.solution.shut, [&](Link link) { lattice.set_open(link, false); });
    for (const Gateway& end : made.ends) {
        if (end.side) {
            lattice.set_side(end.cell, *end.side, true);
        }
    }
    return {{tiles, std::move(cells), std::move(made.crossings)}, made.ends[0].at, made.ends[1].at};
}

}  // namespace wend
