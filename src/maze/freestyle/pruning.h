#pragma once

#include "freestyle/path_graph.h"

namespace wend {

/// Returns the same paths with their nodes a stride apart again, and without the dead ends that are
/// shorter than `shortest_spur`. The first `fixed` nodes stay as they are.
[[nodiscard]] PathGraph pruned(const PathGraph& graph, PathGraph::Node fixed, float shortest_spur);

/// Resamples `line` in equal steps of about a stride.
[[nodiscard]] Polyline in_strides(const Polyline& line);

}  // namespace wend
