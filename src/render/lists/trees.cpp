// Lists the trees, as meshes near the eye and as impostors farther away.

#include <algorithm>

#include "wend/models/tree_models.h"

#include "lists/draw_list.h"

namespace wend {
namespace {

/// A tree is a mesh in a shadow map if it spans this many texels.
constexpr float texels_for_a_mesh = 200.0F;

static_assert(glsl::tree_kind_count == tree_kind_names.size());

class TreeBatches {
public:
    void add_mesh(const Tree& tree) {
        meshes_.at(static_cast<std::size_t>(tree.kind)).push_back(instance_of(tree));
    }
    void add_impostor(const Tree& tree) { impostors_.push_back(instance_of(tree)); }

    void list_in(DrawList& list, const ViewContext& context) const {
        const MaterialTable& materials = *context.scene.materials;
        for (std::size_t kind = 0; kind < meshes_.size(); ++kind) {
            for (const auto& [mesh, material] : model_of(static_cast<TreeKind>(kind)).pieces) {
                list.add({.program = Program::tree,
                          .is_lamplit = !context.lamps.empty(),
                          .mesh = mesh.get(),
                          .material = &materials[material]},
                         meshes_.at(kind));
            }
        }
        list.add({.program = Program::tree,
                  .variant = glsl::impostor,
                  .mesh = context.builtin_meshes.cards.get(),
                  .material = &context.scene.impostors.material,
                  .cards = 1},
                 impostors_);
    }

private:
    static InstanceData instance_of(const Tree& tree) {
        const Mesh& crown = model_of(tree.kind).crown();
        const float width =
            std::min(std::max(-crown.low.x, crown.high.x) / TreeModel::radius, 0.9F);
        return {{tree.at, tree.height},
                {width, model_of(tree.kind).sway, 0.0F,
                 static_cast<float>(tree.kind) + 0.999F * tree.variety}};
    }

    std::array<std::vector<InstanceData>, tree_kind_names.size()> meshes_;
    std::vector<InstanceData> impostors_;
};

bool is_shown(const Tree& tree, const ViewContext& context) {
    return !context.guides.as_model ||
           context.scene.terrain->bounds.contains({tree.at.x, tree.at.z});
}

PartBox box_of(const Tree& tree) {
    return {tree.at - tree.height * glm::vec3(0.6F, 0.1F, 0.6F),
            tree.at + tree.height * glm::vec3(0.6F, 1.1F, 0.6F)};
}

}  // namespace

void list_trees(DrawList& list, const ViewContext& context) {
    const Budget& budget = context.budget;
    std::vector<std::pair<float, const Grove*>> groves;
    for (const Grove& grove : *context.scene.groves) {
        const PartBox box(grove.low, grove.high);
        if (const float range = box.distance_to(context.focus);
            range < budget.forest_range && context.may_see(box)) {
            groves.emplace_back(range, &grove);
        }
    }
    std::ranges::sort(groves);
    TreeBatches batches;
    for (const auto& [nearest, grove] : groves) {
        for (const Tree& tree : grove->trees) {
            // A far tree takes less time to draw than to cull.
            constexpr float culling_range = 400.0F;
            const float range = glm::distance(tree.at, context.focus);
            if (!is_shown(tree, context) ||
                (range < culling_range && !context.may_see(box_of(tree)))) {
                continue;
            }
            if (range < budget.tree_range) {
                batches.add_mesh(tree);
            }
            if (range > glsl::impostors_from * budget.tree_range && range < budget.forest_range) {
                batches.add_impostor(tree);
            }
        }
    }
    batches.list_in(list, context);
}

void list_tree_shadows(DrawList& list, const ViewContext& context, const Cascade& cascade) {
    constexpr float usual_height = 12.0F;
    const float texels =
        usual_height * static_cast<float>(context.budget.shadow_side) / (2.0F * cascade.half_side);
    TreeBatches batches;
    for (const Grove& grove : *context.scene.groves) {
        if (texels < 3.0F || !cascade.may_be_shaded_by({grove.low, grove.high})) {
            continue;
        }
        for (const Tree& tree : grove.trees) {
            if (texels < texels_for_a_mesh) {
                batches.add_impostor(tree);
            } else if (cascade.may_be_shaded_by(box_of(tree))) {
                batches.add_mesh(tree);
            }
        }
    }
    batches.list_in(list, context);
}

}  // namespace wend
