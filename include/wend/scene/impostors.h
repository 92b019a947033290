#pragma once

#include <bitset>
#include <memory>

#include "wend/models/tree_models.h"

namespace wend {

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
