#pragma once

#include "freestyle/bed.h"
#include "freestyle/thicket.h"

namespace wend {

/// Moves all but the first `fixed` nodes until the bends are round and the hedges are even. No path
/// comes to touch another. `strength`, up to 1, is how hard they are pulled into empty ground.
void relax(Thicket& thicket, Thicket::Knot fixed, const Bed& bed, float vigour,
           const std::stop_token& stop);

}  // namespace wend
