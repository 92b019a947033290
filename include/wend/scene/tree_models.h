#pragma once

#include <memory>

#include "wend/scene/mesh.h"
#include "wend/scene/texture.h"
#include "wend/terrain/trees.h"

namespace wend {

/// A tree one metre high, with its foot at the origin.
struct TreeModel {
    /// All of it is within this of the point half-way up, which is what its far form shows.
    static constexpr float radius = 0.68F;

    std::shared_ptr<const Mesh> wood;
    std::shared_ptr<const Mesh> foliage;  ///< Cards, whose normals are those of the whole crown.
    Surface cutout;
    Colour colour;
};

[[nodiscard]] const TreeModel& model_of(TreeKind kind);

}  // namespace wend
