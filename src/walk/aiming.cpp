#include "wend/walk/aiming.h"

#include <cmath>

#include "wend/project/maze_edits.h"
#include "wend/world/world.h"

namespace wend {
namespace {

/// At this many metres a second, a throw reaches about 10 m.
constexpr float throwing_speed = 9.0F;

constexpr float gravity = 9.81F;
constexpr float arc_step = 0.12F;  ///< Metres between the points of a teleport arc.
constexpr float longest_reach = 25.0F;

glm::vec2 on_map(glm::vec3 point) {
    return {point.x, point.z};
}

bool can_stand(const World& world, const Body& body) {
    constexpr float steepest = 0.85F;
    constexpr float deepest = 0.5F;
    return body.storey || world.ice_at(body.position) > 0.0F ||
           (world.ground().steepness_at(body.position) < steepest &&
            world.wading_depth_at(body.position) < deepest);
}

/// Snaps `point`, in pitches, to the nearest slot between two cells. Only a grid has slots.
glm::vec2 toggled_place(const Maze& maze, glm::vec2 point) {
    const GridLayout* const grid = maze.block_layout();
    if (!grid) {
        return point;
    }
    const glm::vec2 cells = grid->cells();
    const glm::vec2 centre =
        glm::clamp(glm::floor(point + cells / 2.0F), glm::vec2(0.0F), cells - 1.0F) + 0.5F -
        cells / 2.0F;
    const glm::vec2 offset = point - centre;
    const int axis = std::abs(offset.x) > std::abs(offset.y) ? 0 : 1;
    point = centre;
    point[axis] += std::copysign(0.5F, offset[axis]);
    return point;
}

}  // namespace

Arc throw_arc(const World& world, const Body& body, glm::vec3 hand, glm::vec3 direction) {
    // A copy of the body walks beneath the arc, which ends where that copy is stopped.
    constexpr int most_points = 400;
    Arc arc{{hand}};
    Body ghost = body;
    glm::vec3 velocity = throwing_speed * direction;
    for (glm::vec3 point = hand; arc.points.size() < most_points;) {
        ghost = walk(world, ghost, on_map(point) - ghost.position);
        const glm::vec3 feet = feet_of(world, ghost);
        if (glm::distance(ghost.position, on_map(point)) > 1.5F * arc_step) {
            break;
        }
        if (point.y <= feet.y) {
            arc.points.push_back(feet);
            arc.landing = can_stand(world, ghost) ? std::optional(ghost) : std::nullopt;
            break;
        }
        arc.points.push_back(point);
        const float seconds = arc_step / std::max(glm::length(velocity), 2.0F);
        point += seconds * velocity;
        velocity.y -= seconds * gravity;
    }
    return arc;
}

std::optional<Body> standing_at(const World& world, glm::vec2 position, float yaw_degrees) {
    const Body body = body_at(world, {.shape = {position, yaw_degrees}});
    return can_stand(world, body) && room_at(world, feet_of(world, body), 1.0F) > 0.1F
               ? std::optional(body)
               : std::nullopt;
}

float room_at(const World& world, glm::vec3 point, float reach) {
    for (const Site& site : world.sites) {
        const glm::vec2 local = site.maze.placement.to_local(on_map(point));
        site.bridges->for_each_at(local, 0.0F, [&](const Footbridge& bridge, glm::vec2 own) {
            // The steps are up to half a riser below a walker's feet.
            constexpr float skin = 0.1F;
            const float height = point.y - site.to_world(local).y;
            const bool is_under_deck =
                std::abs(own.x) < bridge.half_span && height < Footbridge::headroom - skin;
            reach = height < bridge.height_at(own.x) - skin && !is_under_deck
                        ? std::min(reach, -skin)
                        : reach;
        });
        if (site.footprint && site.footprint->bounds().grown(reach).contains(local) &&
            point.y < site.to_world(local).y + site.zoning->at(local).height) {
            if (const auto wall = site.footprint->nearest_wall(local)) {
                reach = std::min(reach, wall->distance);
            }
        }
    }
    return reach;
}

std::optional<glm::vec3> first_hit(const World& world, glm::vec3 from, glm::vec3 direction) {
    // A wall can hide the ground only from nearby, so only the last of a long ray is searched.
    constexpr float step = 0.05F;
    constexpr float searched = 60.0F;
    const std::optional<glm::vec3> on_ground = world.ground().hit(from, direction);
    const float end = on_ground ? glm::distance(*on_ground, from) : searched;
    for (auto steps = static_cast<int>(std::min(end, searched) / step); steps > 0; --steps) {
        const glm::vec3 point = from + direction * (end - static_cast<float>(steps) * step);
        if (room_at(world, point, step) < 0.0F) {
            return point;
        }
    }
    return on_ground;
}

std::optional<Toggle> toggle_along(const World& world, glm::vec3 from, glm::vec3 direction) {
    constexpr float step = 0.04F;
    for (int steps = 0; static_cast<float>(steps) * step < longest_reach; ++steps) {
        const glm::vec3 point = from + static_cast<float>(steps) * step * direction;
        const float height = point.y - world.ground().height_at(on_map(point));
        for (const Site& site : world.sites) {
            const Maze& maze = site.maze;
            const glm::vec2 local = maze.placement.to_local(on_map(point));
            if (site.footprint && site.footprint->bounds().contains(local) &&
                height < site.zoning->at(local).height &&
                (height > 0.0F ? site.footprint->in_wall(local)
                               : encloses(site.footprint->ground(), local))) {
                return Toggle{maze.id,
                              click_at(maze, site.footprint.get(),
                                       toggled_place(maze, local / pitch_of(maze))),
                              point};
            }
        }
        if (height <= 0.0F) {
            break;
        }
    }
    return std::nullopt;
}

const PlacedProp* prop_along(const World& world, glm::vec3 from, glm::vec3 direction) {
    constexpr float step = 0.1F;
    const std::optional<glm::vec3> hit = first_hit(world, from, direction);
    const float reach =
        std::min(hit ? glm::distance(*hit, from) + step : longest_reach, longest_reach);
    for (int steps = 1; static_cast<float>(steps) * step < reach; ++steps) {
        const glm::vec3 point = from + static_cast<float>(steps) * step * direction;
        const PlacedProp* const prop = world.props->nearest(on_map(point), 1.5F * step);
        // Whoever stands in a pavilion or a tower can point out of it.
        if (prop != nullptr && point.y < prop->at.y + world.props->height_of(*prop) &&
            world.props->outline_of(*prop).distance_to(on_map(from)) > 0.0F) {
            return prop;
        }
    }
    return nullptr;
}

}  // namespace wend
