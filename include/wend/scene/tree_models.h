#pragma once

#include <memory>

#include "wend/materials/material.h"
#include "wend/scene/mesh.h"
#include "wend/terrain/trees.h"

namespace wend {

/// A tree one metre high, with its foot at the origin.
struct TreeModel {
    /// The tree fits in a sphere of this radius about the point half-way up, as its impostor does.
    static constexpr float radius = 0.68F;

    std::shared_ptr<const Mesh> wood;
    std::shared_ptr<const Mesh> foliage;  ///< Cards, whose normals are those of the whole crown.
    MaterialId bark;
    MaterialId leaves;
};

[[nodiscard]] const TreeModel& model_of(TreeKind kind);

inline constexpr int impostor_frames = 4;  ///< The atlas has this many along each side.

/// An atlas of pictures that stand for far trees, with a row for each kind as seen from four
/// heights. Its occlusion is how much daylight reaches each leaf.
[[nodiscard]] const Material& impostor_material();

}  // namespace wend
