#include "wend/base/failure.h"
#include "wend/base/parallel.h"
#include "wend/scene/srgb.h"
#include "wend/scene/tree_models.h"

#include "finishes.h"

namespace wend {
namespace {

constexpr float atlas_side = far_tree_frames;

/// Engines light each leaf as if it were outermost, and the renderer shades those within.
constexpr float mean_daylight = 0.8F;

std::vector<Model::Piece> whole_tree(Model& model, TreeKind kind, const std::string& name) {
    const TreeModel& tree = model_of(kind);
    const bool is_birch = kind == TreeKind::birch;
    const Colour bark = model_of(is_birch ? kind : TreeKind::oak).wood->vertices.front().colour;
    return {{*tree.wood,
             model.finish_named(is_birch ? "birch_bark" : "bark",
                                [&] { return baked(Surface::bark, linear_of(bark), plant_hues); })},
            {*tree.foliage, model.finish_named(name + "_leaves", [&] {
                 return baked(tree.cutout, mean_daylight * linear_of(tree.colour), plant_hues);
             })}};
}

Finish far_trees() {
    const Swatch swatch(Surface::far_trees);
    return {.kind = Finish::Kind::cutout,
            .picture = grid_of(swatch.texels().size(), [&](glm::ivec2 at) {
                const glm::vec4 texel = swatch.texels()[at];
                const auto kind =
                    static_cast<TreeKind>(atlas_side * static_cast<float>(at.y) / surface_side);
                Colour colour =
                    srgb_of(linear_of(model_of(kind).colour) * 2.0F * texel.r * texel.g);
                colour.a = byte_of(texel.a);
                return colour;
            })};
}

std::vector<Model::Piece> crossed_cards(Model& model, TreeKind kind) {
    Mesh cards;
    for (const glm::vec3 across : {glm::vec3(1.0F, 0.0F, 0.0F), {0.0F, 0.0F, 1.0F}}) {
        std::vector<Vertex> card;
        for (const glm::vec2 corner : Bounds{{-1.0F, -1.0F}, {1.0F, 1.0F}}.corners()) {
            card.push_back(
                {.position = TreeModel::radius * corner.x * across +
                             glm::vec3(0.0F, 0.5F + TreeModel::radius * corner.y, 0.0F),
                 .normal = glm::cross(across, {0.0F, 1.0F, 0.0F}),
                 .uv = (0.5F * corner + 0.5F + glm::vec2(0, static_cast<int>(kind))) / atlas_side});
        }
        cards.add_face(card);
    }
    return {{std::move(cards), model.finish_named("trees", far_trees)}};
}

}  // namespace

void add_trees(Model& model, const World& world, TreeForm form) {
    constexpr std::size_t most = 200'000;
    const std::vector<Tree>& trees = world.land->trees;
    if (trees.size() > most) {
        throw bad_input(
            "{} trees are past the limit of {} in a model. Leave out --trees, and plant them in "
            "the engine from the features.",
            trees.size(), most);
    }
    const std::size_t group = model.add({.name = "trees"});
    std::array<std::optional<std::size_t>, tree_kind_names.size()> shapes;
    for (const Tree& tree : trees) {
        const auto kind = static_cast<std::size_t>(tree.kind);
        const std::string name(tree_kind_names.at(kind));
        const Model::Node node{.name = fmt::format("{}_{:.0f}_{:.0f}", name, tree.at.x, tree.at.z),
                               .parent = group,
                               .shape = shapes.at(kind),
                               .at = tree.at,
                               .yaw_degrees = 360.0F * tree.variety,
                               .scale = tree.height};
        if (node.shape) {
            model.add(node);
        } else {
            shapes.at(kind) = model.shapes.size();
            model.add(node, form == TreeForm::whole ? whole_tree(model, tree.kind, name)
                                                    : crossed_cards(model, tree.kind));
            model.shapes.back().name = name;
        }
    }
}

}  // namespace wend
