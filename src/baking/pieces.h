#pragma once

#include "wend/baking/model.h"

namespace wend {

/// Scales the uv of `mesh` to the size of a material, and adds that material to `model`. A material
/// with no colour map takes the colour of the first vertex, since few readers use vertex colours.
[[nodiscard]] Model::Piece piece_of(Model& model, Mesh mesh, const Material& look);

}  // namespace wend
