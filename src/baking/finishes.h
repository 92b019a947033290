#pragma once

#include "wend/baking/model.h"

#include "swatch.h"

namespace wend {

/// `surface` about a linear `albedo`, with its normals unless it is a cutout.
[[nodiscard]] Finish baked(Surface surface, glm::vec3 albedo, glm::vec3 hues, float relief = 0.7F);

/// `mesh` in the finish that stands for `material`, which is one that is built and not a guide.
[[nodiscard]] Model::Piece finished(Model& model, Mesh mesh, Material material);

[[nodiscard]] Model::Piece plainly_finished(Model& model, Mesh mesh, const Finish& finish);

}  // namespace wend
