#pragma once

#include "wend/models/mesh.h"
#include "wend/terrain/heightfield.h"

namespace wend {

/// Bends a mesh that stands at `placement` and at the height `level` to follow the ground. It is
/// cut along the edges of the ground's own triangles, so that neither ever shows through the other.
[[nodiscard]] Mesh draped(const Mesh& mesh, const Placement& placement, float level,
                          const Heightfield& ground);

}  // namespace wend
