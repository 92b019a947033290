#pragma once

#include <memory>

#include "wend/materials/material.h"
#include "wend/materials/table.h"
#include "wend/models/mesh.h"
#include "wend/terrain/trees.h"

namespace wend {

/// A tree one metre high, with its foot at the origin.
struct TreeModel {
    /// The tree fits in a sphere of this radius about the point half-way up, as its impostor does.
    static constexpr float radius = 0.68F;

    struct Piece {
        std::shared_ptr<const Mesh> mesh;  ///< The normals of leaves are those of the whole crown.
        MaterialId material;
    };

    std::vector<Piece> pieces;  ///< The first is its crown, or else the bulk of it.
    float sway = 1.0F;          ///< How much the wind moves it.

    [[nodiscard]] const Mesh& crown() const { return *pieces.front().mesh; }
};

[[nodiscard]] const TreeModel& model_of(TreeKind kind);

}  // namespace wend
