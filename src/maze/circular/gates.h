#pragma once

#include "circular/ring_lattice.h"

namespace wend {

/// Makes Jinmo Kim's circular maze (2019). Each gap's piece of wall swings inward like a gate until
/// it bars the corridor, and the next ring is cut where it lands. `gaps` are the cells of the rim
/// at which the outer wall is cut.
void swing_gates(RingLattice& lattice, std::vector<Rings::Cell> gaps, Difficulty difficulty,
                 Random& random);

}  // namespace wend
