#pragma once

#include "wend/maze/grid_generator.h"

#include "grid/grid_lattice.h"

namespace wend {

/// Returns the recipe's shape with all four walls of every cell standing.
[[nodiscard]] Blocks walled_cells(const GridRecipe& recipe);

/// Opens a spanning tree in a lattice that is all in one piece, with every link walled.
void carve(GridLattice& lattice, Algorithm algorithm, Random& random);

}  // namespace wend
