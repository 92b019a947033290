#pragma once

#include "wend/models/mesh.h"

namespace wend {

/// Each tangent points along rising u, and has a w that makes the bitangent point up the picture.
[[nodiscard]] std::vector<glm::vec4> tangents_of(const Mesh& mesh);

}  // namespace wend
