#pragma once

#include "freestyle/growth_region.h"
#include "freestyle/path_graph.h"

namespace wend {

/// Moves all but the first `fixed` nodes until the bends are round and the hedges are even. No path
/// comes to touch another. `strength`, up to 1, is how hard they are pulled into empty ground.
void relax(PathGraph& graph, PathGraph::Node fixed, const GrowthRegion& region, float strength,
           const std::stop_token& stop);

}  // namespace wend
