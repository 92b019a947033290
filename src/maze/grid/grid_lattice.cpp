#include "grid/grid_lattice.h"

namespace wend {

void GridLattice::note_growth(glm::ivec2 slot, bool open) const {
    // A road runs from cell to cell, and a wall from post to post.
    const glm::ivec2 reach = open ? 1 - slot % 2 : slot % 2;
    const Lanes lanes(blocks_, 0.0F);
    options_.note(open ? Paint::road : Paint::wall,
                  {lanes.centre_of(slot - reach), lanes.centre_of(slot + reach)});
}

}  // namespace wend
