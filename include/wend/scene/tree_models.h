#pragma once

#include <bitset>
#include <memory>

#include "wend/materials/material.h"
#include "wend/materials/table.h"
#include "wend/scene/mesh.h"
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

using TreeKinds = std::bitset<tree_kind_names.size()>;

/// An atlas of pictures that stand for far trees, with a row for each kind as seen from four
/// heights. Its occlusion is how much daylight reaches each leaf.
struct Impostors {
    static constexpr int frames = 4;

    /// Only the rows of `wanted` are painted, when the atlas is first read.
    Impostors(const std::shared_ptr<const MaterialTable>& materials, TreeKinds wanted);

    TreeKinds kinds;
    Material material;
};

}  // namespace wend
