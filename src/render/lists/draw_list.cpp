#include "lists/draw_list.h"

#include <algorithm>

namespace wend {
namespace {

int features_of(const Material& material) {
    const std::array features{
        std::pair(material.mapping == Mapping::top_down, glsl::top_down_feature),
        std::pair(material.is_cutout, glsl::cutout_feature),
        std::pair(material.is_two_sided, glsl::two_sided_feature),
        std::pair(material.is_flowing, glsl::flow_feature),
        std::pair(material.is_flickering, glsl::flicker_feature),
        std::pair(material.is_mossy, glsl::moss_feature),
        std::pair(material.is_submersible, glsl::submersion_feature),
        std::pair(material.has_road_lines, glsl::road_lines_feature),
        std::pair(material.shading == Shading::emissive, glsl::emissive_feature),
        std::pair(material.shading == Shading::unlit, glsl::unlit_feature),
        std::pair(material.shading == Shading::decal, glsl::decal_feature)};
    int sum = 0;
    for (const auto& [is_present, feature] : features) {
        sum += is_present ? feature : 0;
    }
    return sum;
}

/// Lists the parts that are `wanted` and in view, and returns them.
template <typename Wanted>
std::vector<const Part*> list_parts(DrawList& list, const ViewContext& context, Wanted&& wanted) {
    std::vector<const Part*> parts;
    for (const Part& part : context.scene.parts) {
        if (context.guides.show(part) && context.is_at_height_for(part) && wanted(part) &&
            context.may_see(PartBox(part))) {
            parts.push_back(&part);
        }
    }
    // Near parts go before far ones, so that the depth test spares most of the work.
    std::ranges::stable_sort(
        parts, {}, [&](const Part* part) { return PartBox(*part).distance_to(context.focus); });
    for (const Part* const part : parts) {
        const PartBox box(*part);
        Draw draw = draw_of(*part, *context.scene.materials);
        draw.is_lamplit = context.may_be_lamplit(box);
        list.add(draw);
        list.reach(box.centre.y + box.half_size.y);
    }
    return parts;
}

void list_glows(DrawList& list, const ViewContext& context) {
    const LampMaps& maps = *context.scene.lamps;
    std::vector<InstanceData> glows;
    glows.reserve(context.lamps.size());
    for (const Lamp* const lamp : context.lamps) {
        glows.push_back(
            {{lamp->position, maps.clearances[lamp - maps.lamps.data()]}, {lamp->light, 0.0F}});
    }
    list.add({.program = Program::glow, .mesh = context.builtin_meshes.cards.get(), .cards = 1},
             glows);
}

void list_volumes(DrawList& list, const ViewContext& context) {
    const Scene& scene = context.scene;
    const bool has_clouds =
        scene.clouds && std::max(list.highest(), context.focus.y) > scene.clouds->base;
    const bool has_mist = scene.terrain && scene.sky.mist > 0.0F && !context.guides.as_model;
    if (has_clouds || has_mist) {
        list.add(
            {.program = Program::volumes,
             .variant = (has_clouds ? glsl::with_clouds : 0) + (has_mist ? glsl::with_mist : 0)});
    }
}

}  // namespace

Draw draw_with(const Material& material) {
    if (material.shading == Shading::water) {
        return {.program = Program::water,
                .variant = material.is_frozen ? glsl::frozen : glsl::inland,
                .material = &material};
    }
    if (material.is_plant) {
        return {.program = Program::plants, .material = &material};
    }
    return {.program = material.shading == Shading::decal ? Program::decal : Program::surface,
            .variant = features_of(material),
            .material = &material};
}

Draw draw_of(const Part& part, const MaterialTable& materials) {
    Draw draw = draw_with(materials[part.material]);
    draw.mesh = part.mesh.get();
    draw.transform = part.transform;
    return draw;
}

std::vector<Draw> DrawList::draws_of(Program first, Program last) const {
    return {std::ranges::partition_point(draws_,
                                         [&](const Draw& draw) { return draw.program < first; }),
            std::ranges::partition_point(draws_,
                                         [&](const Draw& draw) { return draw.program <= last; })};
}

void DrawList::add(Draw draw, std::span<const InstanceData> copies) {
    if (!copies.empty()) {
        draw.first_instance = static_cast<std::uint32_t>(instances_->size());
        draw.copies = static_cast<std::uint32_t>(copies.size());
        instances_->insert(instances_->end(), copies.begin(), copies.end());
        add(draw);
    }
}

std::size_t DrawList::triangles() const {
    std::size_t count = 0;
    for (const Draw& draw : draws_) {
        count += draw.mesh ? std::size_t{draw.copies} * draw.index_count() / 3 : 1;
    }
    return count;
}

void DrawList::sort() {
    std::ranges::stable_sort(draws_, {}, [](const Draw& draw) {
        return std::tuple(draw.program, draw.variant, draw.is_lamplit);
    });
}

void list_every_kind(DrawList& list, const MaterialTable& materials) {
    const auto add = [&](Program program, std::initializer_list<int> variants, bool takes_lamps) {
        for (const int variant : variants) {
            list.add({program, variant, false});
            list.add({program, variant, takes_lamps});
        }
    };
    for (const Material& material : materials.materials) {
        const Draw draw = draw_with(material);
        add(draw.program, {draw.variant}, true);
    }
    add(Program::foliage_cards, {0}, true);
    add(Program::tree, {0, glsl::impostor}, true);
    for (int variant = 0; variant < 2 * glsl::distant; ++variant) {
        add(Program::ground, {widened_ground_variant(variant)}, true);
    }
    add(Program::water, {glsl::outlying}, true);
    add(Program::grass, {0}, true);
    add(Program::sky, {0, glsl::starry}, false);
    add(Program::volumes, {glsl::with_clouds, glsl::with_mist, glsl::with_clouds + glsl::with_mist},
        false);
    for (const Program program : {Program::hidden_area, Program::fish, Program::clouds,
                                  Program::glow, Program::tone_mapping}) {
        add(program, {0}, false);
    }
    list.sort();
}

void list_view(DrawList& list, const ViewContext& context) {
    const Scene& scene = context.scene;
    if (context.guides.hidden_area) {
        list.add({.program = Program::hidden_area, .mesh = context.guides.hidden_area.get()});
    }
    list_foliage_cards(list, context, list_parts(list, context, [](const Part&) { return true; }));
    list_trees(list, context);
    list_props(list, context);
    if (scene.terrain) {
        list_ground(list, context);
        list_grass(list, context);
        list_fish(list, context);
    }
    if (scene.clouds) {
        list.add({.program = Program::clouds});
    }
    list.add({.program = Program::sky, .variant = scene.sky.to_moon.y > 0.0F ? glsl::starry : 0});
    list_glows(list, context);
    list_volumes(list, context);
    for (const Part& gizmo : context.guides.gizmos) {
        list.add(draw_of(gizmo, *scene.materials));
    }
    list.add({.program = Program::tone_mapping});
    list.sort();
}

void list_reflection(DrawList& list, const ViewContext& context) {
    const Scene& scene = context.scene;
    list_parts(list, context, [&](const Part& part) {
        const Shading shading = (*scene.materials)[part.material].shading;
        return part.layer == Layer::scenery &&
               (shading == Shading::lit || shading == Shading::emissive);
    });
    list_trees(list, context);
    list_props(list, context);
    if (scene.terrain) {
        list_ground(list, context);
    }
    if (scene.clouds) {
        list.add({.program = Program::clouds});
    }
    list_glows(list, context);
    list.sort();
}

bool shows_water(const DrawList& list, const ViewContext& context) {
    constexpr std::size_t stride = 7;
    return std::ranges::any_of(
        list.draws_of(Program::water, Program::water), [&](const Draw& draw) {
            const Mesh& mesh = *draw.mesh;
            if (draw.variant == glsl::outlying || !context.scene.terrain) {
                return true;
            }
            const glm::vec3 reach = glm::vec3(2.0F, 0.05F, 2.0F) * context.scene.terrain->spacing;
            for (std::size_t i = 0; i < mesh.vertices.size(); i += stride) {
                if (const glm::vec3 point = mesh.vertices[i].position;
                    context.may_see({point - reach, point + reach})) {
                    return true;
                }
            }
            return false;
        });
}

}  // namespace wend
