#pragma once

#include <optional>

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include "wend/base/object_id.h"

namespace wend {

struct World;
struct Marker;
struct Site;

inline constexpr float eye_height = 1.65F;     ///< Metres above the ground.
inline constexpr float walking_speed = 2.0F;   ///< Metres a second.
inline constexpr float steepest_climb = 1.0F;  ///< Rise over run.
inline constexpr float deepest_wade = 1.0F;    ///< Metres.

/// Someone standing in the landscape.
struct Body {
    glm::vec2 position{0.0F};  ///< Metres east and south.
    float yaw_degrees = 0.0F;  ///< Clockwise from north.

    /// This is about the height of its feet, while it is on a bridge, in a tunnel or up a tower.
    std::optional<float> storey;

    /// The way the body faces on the map, as a unit vector.
    [[nodiscard]] glm::vec2 forward() const;

    [[nodiscard]] static Body facing(glm::vec2 position, glm::vec2 direction);
};

/// Where `body` ends up when it tries to move by `stride`. It slides along walls, railings, props
/// and trees, and is stopped by ground too steep to climb, water too deep to wade and the edge of
/// the map. One that starts inside a wall comes out by the nearest side.
[[nodiscard]] Body walk(const World& world, Body body, glm::vec2 stride);

/// `position`, or the nearest place where a body touches no wall, tree or prop. In a gap that is
/// too narrow for a body there is none, and the result still touches one side.
[[nodiscard]] glm::vec2 clear_of_obstacles(const World& world, glm::vec2 position,
                                           std::optional<float> storey = {});

/// The point on the ground at `position`, or on the ice over it.
[[nodiscard]] glm::vec3 feet_at(const World& world, glm::vec2 position);

/// Returns where a body's feet are: on the ground, a bridge, a tunnel's floor or a stair.
[[nodiscard]] glm::vec3 feet_of(const World& world, const Body& body);

/// Where a visit to `maze` begins, or to the first maze if none is named: before the entrance at
/// its start, facing in; at a start that lies inside it; or with no maze in the middle of the map.
[[nodiscard]] Body arrival(const World& world, std::optional<ObjectId> maze = {});

/// Returns a body that stands at a marker, or on the bridge if one passes over it.
[[nodiscard]] Body body_at(const World& world, const Marker& marker);

/// How near a body must come to the goal of a maze that has one.
[[nodiscard]] float goal_reach_of(const World& world, const Site& site);

/// Whether `position` is within a step of some maze's goal.
[[nodiscard]] bool at_goal(const World& world, glm::vec2 position);

}  // namespace wend
