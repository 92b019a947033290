// Trees, the leaves on hedges, and fish.

#include <algorithm>

#include "wend/scene/maze_meshes.h"
#include "wend/scene/tree_models.h"

#include "lists/draw_list.h"

namespace wend {
namespace {

constexpr float fish_range = 45.0F;

// As in resources/shaders/tree.vert and foliage_cards.vert.
constexpr float pictures_from = 0.8F;
constexpr float outline_share = 0.2F;

/// A tree is a mesh in a shadow map if it spans so many texels.
constexpr float texels_for_a_mesh = 200.0F;

class Planting {
public:
    void add_mesh(const Tree& tree) {
        meshes_.at(static_cast<std::size_t>(tree.kind)).push_back(record_of(tree));
    }
    void add_picture(const Tree& tree) { pictures_.push_back(record_of(tree)); }

    void list_in(DrawList& list, const ViewContext& context) const {
        for (std::size_t kind = 0; kind < meshes_.size(); ++kind) {
            const TreeModel& model = model_of(static_cast<TreeKind>(kind));
            list.add(
                {.program = Program::tree, .mesh = model.foliage.get(), .surface = model.cutout},
                meshes_.at(kind));
            list.add({.program = Program::tree, .mesh = model.wood.get(), .surface = Surface::bark},
                     meshes_.at(kind));
        }
        list.add({.program = Program::tree,
                  .variant = impostor,
                  .mesh = context.builtin_meshes.cards.get(),
                  .surface = Surface::far_trees,
                  .share = 1.0F / static_cast<float>(context.budget.cards_a_metre)},
                 pictures_);
    }

private:
    static InstanceData record_of(const Tree& tree) {
        const Colour colour = model_of(tree.kind).colour;
        return {{tree.at, tree.height},
                {glm::vec3(colour.r, colour.g, colour.b) / 255.0F,
                 static_cast<float>(tree.kind) + 0.999F * tree.variety}};
    }

    std::array<std::vector<InstanceData>, tree_kind_names.size()> meshes_;
    std::vector<InstanceData> pictures_;
};

InstanceData record_of(const Part& part, const FoliageStrip& foliage_cards) {
    const auto placed = [&](glm::vec3 point) {
        return glm::vec3(part.transform * glm::vec4(point, 1.0F));
    };
    return {{placed(foliage_cards.from), foliage_cards.height},
            {placed(foliage_cards.to), foliage_cards.flare}};
}

/// Of a fringe.
PartBox box_of(const InstanceData& record) {
    const float margin = 0.4F + record.b.w;
    return {glm::min(record.a, record.b) - margin,
            glm::max(record.a, record.b) + margin + glm::vec4(0.0F, record.a.w, 0.0F, 0.0F)};
}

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
    Planting planting;
    for (const auto& [nearest, grove] : groves) {
        for (const Tree& tree : grove->trees) {
            if (!is_shown(tree, context)) {
                continue;
            }
            const float range = glm::distance(tree.at, context.focus);
            if (range < budget.tree_range && context.may_see(box_of(tree))) {
                planting.add_mesh(tree);
            }
            if (range > pictures_from * budget.tree_range && range < budget.forest_range) {
                planting.add_picture(tree);
            }
        }
    }
    planting.list_in(list, context);
}

void list_tree_shadows(DrawList& list, const ViewContext& context, const Cascade& cascade) {
    constexpr float usual_height = 12.0F;
    const float texels =
        usual_height * static_cast<float>(context.budget.shadow_side) / (2.0F * cascade.half_side);
    Planting planting;
    for (const Grove& grove : *context.scene.groves) {
        if (texels < 3.0F || !cascade.may_be_shaded_by({grove.low, grove.high})) {
            continue;
        }
        for (const Tree& tree : grove.trees) {
            if (texels < texels_for_a_mesh) {
                planting.add_picture(tree);
            } else if (cascade.may_be_shaded_by(box_of(tree))) {
                planting.add_mesh(tree);
            }
        }
    }
    planting.list_in(list, context);
}

void list_foliage_card_shadows(DrawList& list, const ViewContext& context, const Cascade& cascade) {
    constexpr float coarsest_texel = 0.035F;
    if (2.0F * cascade.half_side >
        coarsest_texel * static_cast<float>(context.budget.shadow_side)) {
        return;
    }
    std::vector<InstanceData> instances;
    for (const Part& part : context.scene.parts) {
        if (part.material == Material::hedge && cascade.may_be_shaded_by(PartBox(part))) {
            for (const FoliageStrip& foliage_cards : part.mesh->foliage_strips) {
                if (const InstanceData record = record_of(part, foliage_cards);
                    cascade.may_be_shaded_by(box_of(record))) {
                    instances.push_back(record);
                }
            }
        }
    }
    list.add({.program = Program::foliage_cards,
              .mesh = context.builtin_meshes.cards.get(),
              .surface = Surface::sprig,
              .share = outline_share},
             instances);
}

void list_foliage_cards(DrawList& list, const ViewContext& context,
                        std::span<const Part* const> parts) {
    const float full_range = context.budget.card_range;
    for (const bool is_turf : {false, true}) {
        std::vector<std::pair<float, InstanceData>> found;
        for (const Part* const part : parts) {
            if ((part->material == Material::earthwork) != is_turf ||
                PartBox(*part).distance_to(context.focus) > context.budget.outline_range) {
                continue;
            }
            for (const FoliageStrip& foliage_cards : part->mesh->foliage_strips) {
                const InstanceData record = record_of(*part, foliage_cards);
                const PartBox box = box_of(record);
                const glm::vec3 from = record.a;
                const glm::vec3 to = record.b;
                // Of a face that is turned away, only the outline shows.
                const bool is_turned =
                    cross(glm::vec2(to.x - from.x, to.z - from.z),
                          glm::vec2(context.focus.x - from.x, context.focus.z - from.z)) > 0.4F;
                if (const float range = box.distance_to(context.focus);
                    range < context.budget.outline_range && context.may_see(box)) {
                    found.emplace_back(is_turned ? range + full_range : range, record);
                }
            }
        }
        std::ranges::sort(found, {}, [](const auto& entry) { return entry.first; });
        std::array<std::vector<InstanceData>, 2> near_and_far;
        for (const auto& [range, record] : found) {
            near_and_far.at(range < full_range ? 0 : 1).push_back(record);
        }
        Draw draw{.program = Program::foliage_cards,
                  .mesh = context.builtin_meshes.cards.get(),
                  .surface = is_turf ? Surface::tuft : Surface::sprig,
                  .tint = colour_of(is_turf ? WallStyle::earthwork : WallStyle::hedge)};
        list.add(draw, near_and_far[0]);
        draw.share = outline_share;
        list.add(draw, near_and_far[1]);
    }
}

void list_fish(DrawList& list, const ViewContext& context) {
    std::vector<InstanceData> near;
    for (const Fish& fish : *context.scene.fish) {
        // They dwindle away, and do not vanish.
        if (const float share = glm::smoothstep(fish_range, 0.7F * fish_range,
                                                glm::distance(fish.centre, context.focus));
            share > 0.0F) {
            near.push_back(
                {{fish.centre, share * fish.length}, {fish.axis, fish.slimness, fish.variety}});
        }
    }
    list.add({.program = Program::fish, .mesh = context.builtin_meshes.fish.get()}, near);
}

}  // namespace wend
