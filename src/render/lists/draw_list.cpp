#include "lists/draw_list.h"

#include <algorithm>

namespace wend {
namespace {

/// Metres. The shaders have faded them out by then.
constexpr float shade_range = 200.0F;

Surface surface_of(Material material) {
    constexpr std::array surfaces{Surface::pebbles, Surface::leaves,  Surface::masonry,
                                  Surface::grass,   Surface::asphalt, Surface::concrete};
    return surfaces.at(std::min(static_cast<std::size_t>(material), surfaces.size() - 1));
}

float altitude_over(const Terrain& terrain, glm::vec3 point) {
    const auto height_at = [&](glm::vec2 place) {
        return std::max(terrain.height_at(place), terrain.sea_level.value_or(-max_height));
    };
    const glm::vec2 below(point.x, point.z);
    const float top_down_depth = std::abs(point.y - height_at(below));
    float nearest = top_down_depth;
    for (const glm::vec2 way : grid_ways) {
        for (const float share : {0.15F, 0.35F, 0.6F}) {
            const glm::vec2 place = below + way * (share * top_down_depth);
            nearest = std::min(nearest, glm::distance(point, {place.x, height_at(place), place.y}));
        }
    }
    return 0.85F * nearest;
}

}  // namespace

void DrawList::add(const Part& part) {
    const bool is_water = part.material == Material::water;
    const Program solid = part.material == Material::shade ? Program::shade : Program::surface;
    add({.program = is_water ? Program::water : solid,
         .variant = is_water ? inland : static_cast<int>(part.material),
         .mesh = part.mesh.get(),
         .transform = part.transform,
         .surface = surface_of(part.material)});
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
            draw.program == Program::surface &&
            (draw.surface == Surface::pebbles || draw.surface == Surface::asphalt);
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
    const auto distance_to = [&](const Part* part) {
        return PartBox(*part).distance_to(context.focus);
    };
    std::vector<const Part*> parts;
    for (const Part& part : context.scene.parts) {
        if (guides.show(part) && context.may_see(PartBox(part)) &&
            (part.material != Material::shade || distance_to(&part) < shade_range)) {
            parts.push_back(&part);
        }
    }
    // Near before far, so that the depth test spares most of the shading.
    std::ranges::stable_sort(parts, {}, distance_to);
    for (const Part* const part : parts) {
        list.add(*part);
    }
    list_foliage_cards(list, context, parts);
    list_trees(list, context);
    if (context.scene.terrain) {
        list_ground(list, context);
        list_grass(list, context);
        list_fish(list, context);
    }
    list.add({.program = Program::sky});
    for (const Part& prop : guides.gizmos) {
        list.add(prop);
    }
    if (guides.blackness > 0.0F || guides.vignette > 0.0F) {
        const glm::quat head =
            glm::slerp(context.eyes.front().orientation, context.eyes.back().orientation, 0.5F);
        Draw fade{.program = Program::fade};
        fade.transform[0] = {head * glm::vec3(0.0F, 0.0F, -1.0F), 0.0F};
        fade.transform[1] = {guides.blackness, guides.vignette, 0.0F, 0.0F};
        list.add(fade);
    }
    list.sort();
}

}  // namespace wend
