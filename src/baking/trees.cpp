#include <ranges>

#include "wend/base/failure.h"
#include "wend/base/parallel.h"
#include "wend/materials/srgb.h"
#include "wend/scene/impostors.h"

#include "pieces.h"

namespace wend {
namespace {

std::vector<Model::Piece> crossed_cards(Model& model, const Impostors& impostors, TreeKind kind) {
    Mesh cards;
    for (const glm::vec3 across : {glm::vec3(1.0F, 0.0F, 0.0F), {0.0F, 0.0F, 1.0F}}) {
        std::vector<Vertex> card;
        for (const glm::vec2 corner : Bounds{{-1.0F, -1.0F}, {1.0F, 1.0F}}.corners()) {
            card.push_back({.position = TreeModel::radius * corner.x * across +
                                        glm::vec3(0.0F, 0.5F + TreeModel::radius * corner.y, 0.0F),
                            .normal = glm::cross(across, {0.0F, 1.0F, 0.0F}),
                            .uv = (0.5F * corner + 0.5F + glm::vec2(0, static_cast<int>(kind))) /
                                  glm::vec2(Impostors::frames, tree_kind_names.size())});
        }
        cards.add_face(card);
    }
    return {{std::move(cards), model.add_material(flattened(impostors))}};
}

}  // namespace

std::vector<Model::Piece> whole_tree(Model& model, const MaterialTable& materials, TreeKind kind) {
    // Engines light each leaf as if it were outermost, and the renderer shades those within.
    constexpr float mean_daylight = 0.8F;
    std::vector<Model::Piece> pieces;
    for (const auto& [mesh, id] : model_of(kind).pieces | std::views::reverse) {
        Material material = materials[id];
        material.tint *= material.is_cutout ? mean_daylight : 1.0F;
        pieces.push_back(piece_of(model, *mesh, material));
    }
    return pieces;
}

Material flattened(const Impostors& impostors) {
    Material material = impostors.material;
    const Maps& maps = *impostors.material.maps;
    material.maps = Maps{.colour = grid_of(maps.colour.size(), [&](glm::ivec2 at) {
                             const float daylight =
                                 static_cast<float>(maps.occlusion_roughness[at].r) / 255.0F;
                             Colour colour = srgb_of(daylight * linear_of(maps.colour[at]));
                             colour.a = maps.colour[at].a;
                             return colour;
                         })};
    return material;
}

void add_trees(Model& model, const World& world, TreeForm form) {
    constexpr std::size_t most = 200'000;
    const std::vector<Tree>& trees = world.land->trees;
    if (trees.size() > most) {
        throw bad_input(
            "{} trees are past the limit of {} in a model. Leave out --trees, and plant them in "
            "the engine from the features.",
            trees.size(), most);
    }
    TreeKinds kinds;
    for (const Tree& tree : trees) {
        kinds.set(static_cast<std::size_t>(tree.kind));
    }
    const Impostors impostors(world.look->materials, kinds);
    const std::size_t group = model.add({.name = "trees"});
    std::array<std::optional<std::size_t>, tree_kind_names.size()> shapes;
    for (const Tree& tree : trees) {
        const auto kind = static_cast<std::size_t>(tree.kind);
        const std::string name(tree_kind_names.at(kind));
        const Model::Node node{.name = name_with_place(name, tree.at),
                               .parent = group,
                               .shape = shapes.at(kind),
                               .at = tree.at,
                               .yaw_degrees = 360.0F * tree.variety,
                               .scale = tree.height,
                               .is_copy = true};
        if (node.shape) {
            model.add(node);
        } else {
            shapes.at(kind) = model.shapes.size();
            model.add(node, form == TreeForm::whole
                                ? whole_tree(model, world.materials(), tree.kind)
                                : crossed_cards(model, impostors, tree.kind));
            model.shapes.back().name = name;
        }
    }
}

}  // namespace wend
