#include "wend/world/body.h"

#include <algorithm>
#include <cmath>

#include "wend/world/attachment.h"
#include "wend/world/world.h"

#include "footbridge_walking.h"
#include "props/collision.h"
#include "props/wall_probe.h"
#include "structures.h"

namespace wend {
namespace {

/// A body is a little slimmer than surveys assume, so that every passage they pass can be walked.
constexpr float body_radius = 0.4F * body_width;

/// A step this short cannot carry a body's centre past a wall's face.
constexpr float longest_step = body_radius / 2.0F;

/// The nearest face of a maze's wall, a tree or a prop that a body at `position` would touch, on
/// the map.
std::optional<Footprint::Nearest> touched_face(const World& world, glm::vec2 position,
                                               std::optional<float> storey = {}) {
    constexpr float reach = 0.99F * body_radius;
    std::optional<Footprint::Nearest> touched = prop_face_near(world, position, reach, storey);
    if (const auto wall = wall_near(world, position, touched ? touched->distance : reach)) {
        touched = {wall->at, wall->distance};
    }
    for (const Tree* const tree : trees_near(world.land->trees, world.ground(), position)) {
        const glm::vec2 middle(tree->at.x, tree->at.z);
        const glm::vec2 outward =
            position == middle ? glm::vec2(1.0F, 0.0F) : glm::normalize(position - middle);
        const float distance = glm::distance(position, middle) - tree->solid_radius();
        if (distance < (touched ? touched->distance : reach)) {
            touched = {middle + tree->solid_radius() * outward, distance};
        }
    }
    return touched;
}

bool can_step(const World& world, const Body& from, const Body& to) {
    if (from.storey || to.storey) {
        return !prop_face_near(world, to.position, 0.9F * body_radius, to.storey);
    }
    const auto face = touched_face(world, to.position);
    const bool wedged = face && face->distance < 0.9F * body_radius;
    const float climb = feet_at(world, to.position).y - feet_at(world, from.position).y;
    const bool out_of_depth = world.wading_depth_at(to.position) >
                              std::max(deepest_wade, world.wading_depth_at(from.position));
    return climb <= steepest_climb * glm::distance(to.position, from.position) + 1e-4F && !wedged &&
           !out_of_depth;
}

std::optional<Body> stepped_to(const World& world, const Body& body, glm::vec2 aim) {
    if (const PlacedProp* const tower = tower_under(world, body)) {
        return step_in_tower(world, *tower, body, aim, body_radius);
    }
    aim = kept_by_footbridges(world, body, aim, body_radius);
    Body lifted{aim, body.yaw_degrees, body.storey};
    if (const std::optional<float> height = footbridge_height_under(world, lifted)) {
        lifted.storey = height;
        return lifted;
    }
    if (footbridge_height_under(world, body)) {
        return Body{aim, body.yaw_degrees};
    }
    const std::optional<Body> next = step_among_structures(
        world, body, clear_of_obstacles(world, aim, body.storey), body_radius);
    // A wall or a prop must not push a body into a flight from its side.
    return next && can_step(world, body, *next) && !footbridge_height_under(world, *next)
               ? std::optional(onto_a_stair(world, *next))
               : std::nullopt;
}

/// A prop may be put down on a walker. Its nearest side may then lie against a wall, or in another
/// of its solids, so the way out is sought all round.
glm::vec2 out_of_props(const World& world, glm::vec2 position, std::optional<float> storey) {
    if (!prop_face_near(world, position, 0.0F, storey)) {
        return position;
    }
    constexpr int headings = 32;
    std::array<bool, headings> is_walled{};
    for (int ring = 1; ring < 100; ++ring) {
        const float radius = 3.0F * (std::pow(1.05F, static_cast<float>(ring)) - 1.0F);
        for (int heading = 0; heading < headings; ++heading) {
            const glm::vec2 place =
                position + radius * direction_at(static_cast<float>(heading) / headings);
            is_walled.at(heading) = is_walled.at(heading) || wall_near(world, place, 0.0F);
            if (!is_walled.at(heading) && !touched_face(world, place, storey)) {
                return place;
            }
        }
    }
    return position;
}

/// A few paces back from an entrance, or fewer where a wall stands behind it.
glm::vec2 place_before(const World& world, glm::vec2 entrance, glm::vec2 outward) {
    constexpr int steps_back = 12;
    constexpr float step = 0.25F;
    int steps = 2;
    const auto place = [&](int count) {
        return entrance + static_cast<float>(count) * step * outward;
    };
    while (steps < steps_back && !touched_face(world, place(steps + 1))) {
        ++steps;
    }
    return clear_of_obstacles(world, place(steps));
}

}  // namespace

glm::vec2 clear_of_obstacles(const World& world, glm::vec2 position, std::optional<float> storey) {
    position = out_of_props(world, position, storey);

    // In a corner, a push out of one wall may be a push into the next.
    for (int push = 0; push < 4; ++push) {
        const auto face = touched_face(world, position, storey);
        if (!face || face->distance == 0.0F) {
            break;
        }
        position = face->point + (position - face->point) * (body_radius / face->distance);
    }
    return position;
}

glm::vec2 Body::forward() const {
    return direction_at(yaw_degrees / 360.0F - 0.25F);
}

Body Body::facing(glm::vec2 position, glm::vec2 direction) {
    return {position, 360.0F * turns_of(quarter_turn(direction))};
}

Body walk(const World& world, Body body, glm::vec2 stride) {
    const Heightfield& ground = world.ground();
    // A maze that hangs over the edge of the map can still be walked.
    Bounds roaming = ground.bounds();
    for (const Plot& plot : world.land->inputs.plots) {
        roaming.include(bounds_of(plot.outline).low - 4.0F);
        roaming.include(bounds_of(plot.outline).high + 4.0F);
    }
    if (const std::optional<float> height = footbridge_height_under(world, body)) {
        body.storey = height;
    } else if (!tower_under(world, body)) {
        body.storey = structure_under(world, body) ? body.storey : std::nullopt;
        body.position = clear_of_obstacles(world, body.position, body.storey);
    }
    const float length = glm::length(stride);
    if (!std::isfinite(length)) {
        return body;
    }
    const float reach = std::min(length, glm::length(roaming.size()));
    stride *= length > reach ? reach / length : 1.0F;
    const int steps = 1 + static_cast<int>(reach / longest_step);
    for (int step = 0; step < steps; ++step) {
        const glm::vec2 aim = glm::clamp(body.position + stride / static_cast<float>(steps),
                                         roaming.low, roaming.high);
        const std::optional<Body> next = stepped_to(world, body, aim);
        if (!next) {
            break;
        }
        body = *next;
    }
    return body;
}

glm::vec3 feet_of(const World& world, const Body& body) {
    if (tower_under(world, body)) {
        return lifted_to(body.position, std::max(*body.storey, feet_at(world, body.position).y));
    }
    if (const std::optional<float> height = footbridge_height_under(world, body)) {
        return lifted_to(body.position, *height);
    }
    const auto side = structure_under(world, body);
    return side ? glm::vec3(body.position.x, side->height(), body.position.y)
                : feet_at(world, body.position);
}

glm::vec3 feet_at(const World& world, glm::vec2 position) {
    return {position.x, world.ground().height_at(position) + world.ice_at(position), position.y};
}

Body arrival(const World& world, std::optional<ObjectId> maze) {
    const auto site = std::ranges::find_if(world.sites, [&](const Site& candidate) {
        return candidate.footprint && candidate.survey->start &&
               candidate.maze.id == maze.value_or(candidate.maze.id);
    });
    if (site == world.sites.end()) {
        return {clear_of_obstacles(world, world.ground().bounds().centre())};
    }
    const Survey& survey = *site->survey;
    const Placement& placement = site->maze.placement;
    const Entrance* const entrance =
        survey.entrances.empty() ? nullptr : &survey.entrances[way_in_of(survey)];
    if (entrance != nullptr &&
        glm::distance(entrance->at, *survey.start) < 1.5F * site->maze.walls.pitch()) {
        const glm::vec2 outward = placement.turn(entrance->outward);
        return Body::facing(place_before(world, placement.to_map(entrance->at), outward), -outward);
    }
    const Polyline route = subdivided(survey.route, 0.5F);
    const auto ahead = std::ranges::find_if(route, [&](glm::vec2 point) {
        return glm::distance(point, *survey.start) > site->maze.walls.corridor;
    });
    return Body::facing(
        placement.to_map(*survey.start),
        placement.turn(ahead == route.end() ? glm::vec2(0.0F, -1.0F) : *ahead - *survey.start));
}

Body body_at(const World& world, const Marker& marker) {
    Body body{clear_of_obstacles(world, marker.shape.at), marker.shape.yaw_degrees};
    if (const auto side = road_bridge_at(world, body.position)) {
        body.storey = side->height();
    } else {
        body.storey = footbridge_height_under(
            world, {body.position, 0.0F, std::numeric_limits<float>::max()});
    }
    return body;
}

float goal_reach_of(const World& world, const Site& site) {
    // A prop that stands on the goal keeps everyone so much farther from it.
    const auto face =
        prop_face_near(world, site.frame.to_map(*site.survey->goal), 0.0F, std::nullopt);
    return std::max(0.52F * site.maze.walls.pitch(), face ? body_width - face->distance : 0.0F);
}

bool at_goal(const World& world, glm::vec2 position) {
    return std::ranges::any_of(world.sites, [&](const Site& site) {
        return site.footprint && site.survey->goal &&
               glm::distance(site.frame.to_map(*site.survey->goal), position) <
                   goal_reach_of(world, site);
    });
}

}  // namespace wend
