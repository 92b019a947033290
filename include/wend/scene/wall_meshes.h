#pragma once

#include "wend/base/geometry.h"
#include "wend/models/mesh.h"

namespace wend {

/// Gives `region` upright sides and a level top.
[[nodiscard]] Mesh extrude(const Outlines& region, float low, float high, Colour colour);

}  // namespace wend
