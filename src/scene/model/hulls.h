#pragma once

#include "wend/scene/model.h"

namespace wend {

/// A prism under each triangle of `tops`, `depth` metres deep. No two share a vertex.
[[nodiscard]] Mesh hulls_under(const Mesh& tops, float depth);

/// Prisms for the deck or the floor of each of `way`'s runs of `structure`, and for its railings
/// or its walls.
[[nodiscard]] Mesh hulls_along(const Roadway& way, Structure structure);

/// Gives them to the last node, which has a shape.
void add_hulls(Model& model, Mesh hulls);

}  // namespace wend
