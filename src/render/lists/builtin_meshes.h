#pragma once

#include <memory>
#include <vector>

#include "wend/models/mesh.h"

#include "budget.h"

namespace wend {

/// The meshes that every scene is drawn with.
struct BuiltinMeshes {
    BuiltinMeshes();

    [[nodiscard]] std::vector<std::shared_ptr<const Mesh>> all() const;

    [[nodiscard]] const Mesh* patch_for(const Budget& budget) const {
        return patches.at(budget.patch_squares / Budget::patch_step - 1).get();
    }

    static constexpr int lawn_squares = 32;

    std::vector<std::shared_ptr<const Mesh>> patches;
    std::shared_ptr<const Mesh> lawn;
    std::shared_ptr<const Mesh> cards;
    std::shared_ptr<const Mesh> fish;
};

}  // namespace wend
