#include "lists/view_context.h"

#include <algorithm>

namespace wend {
namespace {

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

ViewContext::ViewContext(const Scene& seen, std::span<const View> views, const Guides& shown,
                         Quality chosen, const Budget& allowed, const BuiltinMeshes& meshes)
    : scene(seen),
      eyes(views),
      guides(shown),
      quality(chosen),
      budget(allowed),
      builtin_meshes(meshes),
      focus((eyes.front().eye + eyes.back().eye) / 2.0F),
      altitude(scene.terrain ? altitude_over(*scene.terrain, focus) : 0.0F) {
    // A model of the map can be seen from its side, where the ground hides nothing.
    if (!guides.as_model) {
        for (const View& eye : eyes) {
            horizons_.emplace_back(scene, eye);
        }
    }
    find_lamps();
}

ViewContext ViewContext::mirrored() const {
    ViewContext mirror = *this;
    mirror.is_mirrored = true;
    mirror.budget = budget.for_reflection();
    mirror.find_lamps();
    return mirror;
}

void ViewContext::find_lamps() {
    lamps.clear();
    lamplit_area_ = {};
    for (const Lamp& lamp : scene.lamps->lamps) {
        const glm::vec3 upward(lamp.range, lamp.is_downlight ? 0.5F : lamp.range, lamp.range);
        if (may_see({lamp.position - lamp.range, lamp.position + upward})) {
            lamps.push_back(&lamp);
            lamplit_area_.include(plan_of(lamp.position - lamp.range));
            lamplit_area_.include(plan_of(lamp.position + lamp.range));
        }
    }
}

float ViewContext::mirror_level_at(glm::vec2 point) const {
    if (!scene.terrain) {
        return 0.0F;
    }
    return glm::mix(
        scene.terrain->water_level_near(point), scene.terrain->water_level_near(plan_of(focus)),
        glm::smoothstep(1.0F, 3.0F, glm::distance(point, plan_of(focus)) / mirror_range()));
}

float ViewContext::height_over_ground() const {
    return focus.y - (scene.terrain ? scene.terrain->height_at(plan_of(focus)) : 0.0F);
}

bool ViewContext::is_at_height_for(const Part& part) const {
    if (!part.seen_from) {
        return true;
    }
    const float height = height_over_ground();
    return height >= part.seen_from->x && height < part.seen_from->y;
}

bool ViewContext::may_see(const PartBox& box) const {
    PartBox seen = box;
    if (is_mirrored) {
        seen.centre.y = 2.0F * mirror_level_at(plan_of(box.centre)) - box.centre.y;
        // The level of the water may differ from one side of the box to the other.
        seen.half_size += 0.1F * glm::length(box.half_size);
    }
    // What a wall or a hill hides from the eye, it hides in the water too.
    for (std::size_t i = 0; i < eyes.size(); ++i) {
        if (seen.may_be_seen(eyes[i]) && (horizons_.empty() || !horizons_[i].hides(box))) {
            return true;
        }
    }
    return false;
}

bool ViewContext::may_be_lamplit(const PartBox& box) const {
    return lamplit_area_.grown(glm::length(box.half_size)).contains(plan_of(box.centre)) &&
           std::ranges::any_of(lamps, [&](const Lamp* lamp) {
               return box.distance_to(lamp->position) < lamp->range;
           });
}

}  // namespace wend
