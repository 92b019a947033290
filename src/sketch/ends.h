#pragma once

#include "wend/maze/survey.h"
#include "wend/sketch/sketch_layout.h"

namespace wend {

/// Sets the start and the goal of `trace`, as far as `marks` show them. The marks and `entrances`
/// are in pitches.
void take_ends(Trace& trace, const std::vector<Mark>& marks,
               const std::vector<Entrance>& entrances);

}  // namespace wend
