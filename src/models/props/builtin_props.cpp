#include "wend/models/builtin_props.h"

#include "wend/models/tree_models.h"

#include "prop_mesher.h"

namespace wend {
namespace {

/// In the order of `BuiltinProp`. The last has no shape, and a tree's is the forest's.
constexpr std::array<void (*)(const PropMesher&, const PropRecipe&), builtin_prop_names.size()>
    descriptions{add_arch,     add_gate,    add_fountain, add_torch,    add_lantern,
                 add_bench,    add_chest,   add_obelisk,  add_column,   add_broken_column,
                 add_urn,      add_topiary, add_signpost, add_boulders, nullptr,
                 add_pavilion, add_tower,   nullptr};

PropModel tree_prop(TreeKind kind) {
    constexpr float height = 9.0F;
    const Capsule trunk{.radius = Tree{.height = height, .kind = kind}.solid_radius()};
    PropModel model{.lods = {{}},
                    .high = height * skyward,
                    .solids = {{trunk, 0.0F, height}},
                    .outline = trunk,
                    .tree = kind};
    for (const auto& [unit, material] : model_of(kind).pieces) {
        Mesh mesh{.indices = unit->indices};
        for (Vertex vertex : unit->vertices) {
            vertex.position *= height;
            mesh.add(vertex);
        }
        model.low = glm::min(model.low, lifted_to(plan_of(mesh.low), 0.0F));
        model.high = glm::max(model.high, lifted_to(plan_of(mesh.high), 0.0F));
        model.lods.front().pieces.push_back(
            {std::make_shared<const Mesh>(std::move(mesh)), material});
    }
    return model;
}

}  // namespace

PropModel builtin_prop(const PropRecipe& recipe) {
    if (recipe.prop == BuiltinProp::tree) {
        return tree_prop(recipe.tree);
    }
    if (recipe.prop == BuiltinProp::empty) {
        return {.high = skyward};
    }

    PropModel model;
    for (const float tolerance : {0.002F, 0.01F, 0.035F, 0.1F, 0.25F}) {
        MaterialMeshes meshes;
        descriptions.at(static_cast<std::size_t>(recipe.prop))({model, meshes, tolerance}, recipe);
        if (recipe.is_snowy) {
            lay_snow(meshes);
        }
        PropModel::Lod& lod = model.lods.emplace_back(PropModel::Lod{tolerance});
        for (auto& [material, mesh] : meshes) {
            if (!mesh.indices.empty()) {
                model.low = model.lods.size() > 1 ? model.low : glm::min(model.low, mesh.low);
                model.high = model.lods.size() > 1 ? model.high : glm::max(model.high, mesh.high);
                lod.pieces.push_back({std::make_shared<const Mesh>(welded(mesh)), material});
            }
        }
    }

    std::vector<Capsule> plans;
    for (PropModel::Solid& solid : model.solids) {
        solid.top = model.height();
        plans.push_back(solid.plan);
    }
    if (model.outline.radius == 0.0F) {
        model.outline = capsule_round(plans);
    }
    return model;
}

}  // namespace wend
