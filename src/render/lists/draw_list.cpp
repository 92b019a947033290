#include "lists/draw_list.h"

#include <algorithm>

namespace wend {
namespace {

int features_of(const Material& material) {
    const std::array features{
        std::pair(material.mapping == Mapping::top_down, glsl::top_down_feature),
        std::pair(material.is_cutout, glsl::cutout_feature),
        std::pair(material.is_mossy, glsl::moss_feature),
        std::pair(material.is_submersible, glsl::submersion_feature),
        std::pair(material.is_lamplit, glsl::lamplight_feature),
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

float altitude_over(const Terrain& terrain, glm::vec3 point) {
    const auto height_at = [&](glm::vec2 place) {
        return std::max(terrain.height_at(place), terrain.sea_level.value_or(-max_height));
    };
    const glm::vec2 below(point.x, point.z);
    const float height = std::abs(point.y - height_at(below));
    float nearest = height;
    for (const glm::vec2 way : grid_ways) {
        for (const float share : {0.15F, 0.35F, 0.6F}) {
            const glm::vec2 place = below + way * (share * height);
            nearest = std::min(nearest, glm::distance(point, {place.x, height_at(place), place.y}));
        }
    }
    return 0.85F * nearest;
}

}  // namespace

void DrawList::add(const Part& part, const MaterialTable& materials) {
    const Material& material = materials[part.material];
    const bool is_water = material.shading == Shading::water;
    const Program solid = material.shading == Shading::decal ? Program::decal : Program::surface;
    add({.program = is_water ? Program::water : solid,
         .variant = is_water ? glsl::inland : features_of(material),
         .mesh = part.mesh.get(),
         .transform = part.transform,
         .material = &material});
}

void DrawList::add_caster(const Part& part, const MaterialTable& materials) {
    Draw draw{.program = Program::surface, .mesh = part.mesh.get(), .transform = part.transform};
    // Every material but a cutout casts its shadow alike, and so shares one pipeline.
    if (const Material& material = materials[part.material]; material.is_cutout) {
        draw.variant = features_of(material);
        draw.material = &material;
    }
    add(draw);
}

std::span<const Draw> DrawList::draws_of(Program first, Program last) const {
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
    // What stands on a floor hides it, and so spares its shading.
    std::ranges::stable_sort(draws_, {}, [](const Draw& draw) {
        const bool is_floor =
            draw.program == Program::surface && (draw.variant & glsl::top_down_feature) != 0;
        return std::tuple(is_floor ? Program::fish : draw.program, draw.program, draw.variant);
    });
}

ViewContext::ViewContext(const Scene& seen, std::span<const View> views, const Guides& shown,
                         const Budget& allowed, const BuiltinMeshes& meshes)
    : scene(seen),
      eyes(views),
      guides(shown),
      budget(allowed),
      builtin_meshes(meshes),
      focus((eyes.front().eye + eyes.back().eye) / 2.0F),
      altitude(scene.terrain ? altitude_over(*scene.terrain, focus) : 0.0F) {}

bool ViewContext::may_see(const PartBox& box) const {
    return std::ranges::any_of(eyes, [&](const View& eye) { return box.may_be_seen(eye); });
}

void list_view(DrawList& list, const ViewContext& context) {
    const Guides& guides = context.guides;
    const MaterialTable& materials = *context.scene.materials;
    const auto distance_to = [&](const Part* part) {
        return PartBox(*part).distance_to(context.focus);
    };
    std::vector<const Part*> parts;
    for (const Part& part : context.scene.parts) {
        if (guides.show(part) && context.may_see(PartBox(part)) &&
            (materials[part.material].shading != Shading::decal ||
             distance_to(&part) < glsl::decal_range)) {
            parts.push_back(&part);
        }
    }
    // Near parts go before far ones, so that the depth test spares most of the shading.
    std::ranges::stable_sort(parts, {}, distance_to);
    for (const Part* const part : parts) {
        list.add(*part, materials);
    }
    list_foliage_cards(list, context, parts);
    list_trees(list, context);
    if (context.scene.terrain) {
        list_ground(list, context);
        list_grass(list, context);
        list_fish(list, context);
    }
    list.add({.program = Program::sky});
    for (const Part& gizmo : guides.gizmos) {
        list.add(gizmo, materials);
    }
    list.sort();
}

}  // namespace wend
