// Lists the cards of leaves or grass that sprout from walls, with an instance for each wall strip.

#include <algorithm>
#include <cmath>
#include <map>

#include "lists/draw_list.h"

namespace wend {
namespace {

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

}  // namespace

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

}  // namespace wend
