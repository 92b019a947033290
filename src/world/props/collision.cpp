#include "collision.h"

#include <cmath>

namespace wend {
namespace {

/// A tower that is scaled down, to be lower than it can be built, is too small to climb.
bool is_climbable(const World& world, const PlacedProp& prop) {
    return world.props->model_of(prop).stair && prop.scale > 0.95F;
}

glm::vec2 in_model_of(const PlacedProp& prop, glm::vec2 point) {
    return prop.placement().to_local(point) / prop.scale;
}

}  // namespace

std::optional<Footprint::Nearest> prop_face_near(const World& world, glm::vec2 position,
                                                 float reach, std::optional<float> storey) {
    std::optional<Footprint::Nearest> nearest;
    world.props->for_each_near(position, reach, [&](const PlacedProp& prop) {
        if (prop.is_on_bridge ? !storey || std::abs(*storey - prop.at.y) > 2.0F
                              : storey.has_value()) {
            return;
        }
        const glm::vec2 local = in_model_of(prop, position);
        const auto touch = [&](const Capsule& plan) {
            if (const float distance = prop.scale * plan.distance_to(local); distance < reach) {
                const glm::vec2 axis = nearest_on_segment(local, plan.from, plan.to);
                const glm::vec2 outward =
                    local == axis ? glm::vec2(0.0F, 1.0F) : glm::normalize(local - axis);
                reach = distance;
                nearest = {prop.placement().to_map(prop.scale * (axis + plan.radius * outward)),
                           distance};
            }
        };
        const PropModel& model = world.props->model_of(prop);
        if (model.stair && !is_climbable(world, prop)) {
            touch(model.outline);
            return;
        }
        for (const PropModel::Solid& solid : model.solids) {
            if (prop.is_stopped_by(solid)) {
                touch(solid.plan);
            }
        }
    });
    return nearest;
}

const PlacedProp* tower_under(const World& world, const Body& body) {
    const PlacedProp* found = nullptr;
    if (body.storey) {
        world.props->for_each_near(body.position, SpiralStair::deck, [&](const PlacedProp& prop) {
            const float height = (*body.storey - prop.at.y) / prop.scale;
            if (is_climbable(world, prop) && height > 0.0F &&
                height < world.props->model_of(prop).stair->top() + 0.1F &&
                glm::length(in_model_of(prop, body.position)) < SpiralStair::deck) {
                found = &prop;
            }
        });
    }
    return found;
}

Body step_in_tower(const World& world, const PlacedProp& tower, Body body, glm::vec2 next,
                   float radius) {
    const auto footing = world.props->model_of(tower).stair->step(
        {in_model_of(tower, body.position), (*body.storey - tower.at.y) / tower.scale},
        in_model_of(tower, next), radius);

    const glm::vec3 feet = tower.to_world(lifted_to(footing.at, footing.height));
    body.position = plan_of(feet);
    body.storey = feet.y > tower.at.y ? std::optional(feet.y) : std::nullopt;
    return body;
}

Body onto_a_stair(const World& world, Body body) {
    world.props->for_each_near(body.position, 0.0F, [&](const PlacedProp& prop) {
        if (!body.storey && !prop.is_on_bridge && is_climbable(world, prop) &&
            SpiralStair::begins_at(in_model_of(prop, body.position))) {
            body.storey = prop.at.y + 0.05F;
        }
    });
    return body;
}

}  // namespace wend
