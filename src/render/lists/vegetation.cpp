// Lists trees, the foliage cards on walls, and fish.

#include <algorithm>
#include <map>

#include "wend/models/tree_models.h"

#include "lists/draw_list.h"

namespace wend {
namespace {

constexpr float fish_range = 45.0F;

/// A tree is a mesh in a shadow map if it spans so many texels.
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

InstanceData instance_of(const Part& part, const WallStrip& strip) {
    return {{part.placed(strip.from), strip.height}, {part.placed(strip.to), strip.flare}};
}

/// Returns the box round the cards of one foliage strip.
PartBox box_of(const InstanceData& instance) {
    const float margin = 0.4F + instance.b.w;
    return {glm::min(instance.a, instance.b) - margin,
            glm::max(instance.a, instance.b) + margin + glm::vec4(0.0F, instance.a.w, 0.0F, 0.0F)};
}

int outline_cards_of(const Budget& budget) {
    return static_cast<int>(
        std::lround(glsl::outline_share * static_cast<float>(budget.cards_a_metre)));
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

void list_foliage_card_shadows(DrawList& list, const ViewContext& context, const Cascade& cascade) {
    constexpr float coarsest_texel = 0.035F;
    if (2.0F * cascade.half_side >
        coarsest_texel * static_cast<float>(context.budget.shadow_side)) {
        return;
    }
    const MaterialTable& materials = *context.scene.materials;
    std::map<MaterialId, std::vector<InstanceData>> by_cards;
    for (const Part& part : context.scene.parts) {
        const std::optional<Foliage>& foliage = materials[part.material].foliage;
        if (!foliage || !materials[foliage->cards].casts_shadow ||
            !cascade.may_be_shaded_by(PartBox(part))) {
            continue;
        }
        for (const WallStrip& strip : part.mesh->wall_strips) {
            if (const InstanceData instance = instance_of(part, strip);
                cascade.may_be_shaded_by(box_of(instance))) {
                by_cards[foliage->cards].push_back(instance);
            }
        }
    }
    for (const auto& [cards, instances] : by_cards) {
        list.add({.program = Program::foliage_cards,
                  .mesh = context.builtin_meshes.cards.get(),
                  .material = &materials[cards],
                  .cards = outline_cards_of(context.budget)},
                 instances);
    }
}

void list_foliage_cards(DrawList& list, const ViewContext& context,
                        std::span<const Part* const> parts) {
    const MaterialTable& materials = *context.scene.materials;
    const float full_range = context.budget.card_range;
    std::map<MaterialId, std::vector<std::pair<float, InstanceData>>> by_cards;
    for (const Part* const part : parts) {
        const std::optional<Foliage>& foliage = materials[part->material].foliage;
        if (!foliage || PartBox(*part).distance_to(context.focus) > context.budget.outline_range) {
            continue;
        }
        for (const WallStrip& strip : part->mesh->wall_strips) {
            const InstanceData instance = instance_of(*part, strip);
            const PartBox box = box_of(instance);
            const glm::vec3 from = instance.a;
            const glm::vec3 to = instance.b;
            // Of a face that is turned away, only the outline shows.
            const bool is_turned =
                cross(glm::vec2(to.x - from.x, to.z - from.z),
                      glm::vec2(context.focus.x - from.x, context.focus.z - from.z)) > 0.4F;
            if (const float range = box.distance_to(context.focus);
                range < context.budget.outline_range && context.may_see(box)) {
                by_cards[foliage->cards].emplace_back(is_turned ? range + full_range : range,
                                                      instance);
            }
        }
    }
    for (auto& [cards, found] : by_cards) {
        std::ranges::sort(found, {}, [](const auto& entry) { return entry.first; });
        std::array<std::vector<InstanceData>, 2> near_and_far;
        for (const auto& [range, instance] : found) {
            near_and_far.at(range < full_range ? 0 : 1).push_back(instance);
        }
        Draw draw{.program = Program::foliage_cards,
                  .is_lamplit = !context.lamps.empty(),
                  .mesh = context.builtin_meshes.cards.get(),
                  .material = &materials[cards],
                  .cards = context.budget.cards_a_metre};
        list.add(draw, near_and_far[0]);
        draw.cards = outline_cards_of(context.budget);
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
