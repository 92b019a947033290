#pragma once

#include "freestyle/growth_region.h"
#include "freestyle/path_graph.h"

namespace wend {

/// Returns short paths that lead `share` of the tree's dead ends on into other paths, where there
/// is room. The nodes of `ends` are not dead ends.
[[nodiscard]] std::vector<Polyline> braiding_cuts(PathGraph graph, const PathGraph::Tree& tree,
                                                  const GrowthRegion& region,
                                                  const std::vector<PathGraph::Node>& ends,
                                                  float share, const GeneratorOptions& options);

}  // namespace wend
