#pragma once

#include <vector>

#include "wend/maze/stroke.h"
#include "wend/world/body.h"
#include "wend/world/props.h"

// These functions find what a pointing hand is aimed at.

namespace wend {

struct Arc {
    std::vector<glm::vec3> points;

    /// It is empty if the arc is blocked, or ends where nobody can stand.
    std::optional<Body> landing;
};

/// Returns the teleport arc, which is the flight of something thrown from `hand`. It lands only
/// where `body` could walk straight to, so it never passes through a wall or over one.
[[nodiscard]] Arc throw_arc(const World& world, const Body& body, glm::vec3 hand,
                            glm::vec3 direction);

/// Returns a body at `position`, or at the nearest place clear of a wall there. Returns nothing if
/// the ground is too steep or the water too deep.
[[nodiscard]] std::optional<Body> standing_at(const World& world, glm::vec2 position,
                                              float yaw_degrees);

/// The metres from `point` to the nearest maze wall that stands higher, negative inside it, or
/// `reach` if there is none so near.
[[nodiscard]] float room_at(const World& world, glm::vec3 point, float reach);

/// Returns where a ray first meets a maze's wall, or the ground of the map.
[[nodiscard]] std::optional<glm::vec3> first_hit(const World& world, glm::vec3 from,
                                                 glm::vec3 direction);

/// A wall that could be opened, or an opening that could be walled up.
struct Toggle {
    ObjectId maze;
    Stroke stroke;
    glm::vec3 hit;  ///< Where the ray ends.
};

/// The wall that a ray meets, or the opening nearest to where it meets a maze's floor.
[[nodiscard]] std::optional<Toggle> toggle_along(const World& world, glm::vec3 from,
                                                 glm::vec3 direction);

/// Returns the prop that a ray meets before any wall or the ground, or null.
[[nodiscard]] const PlacedProp* prop_along(const World& world, glm::vec3 from, glm::vec3 direction);

}  // namespace wend
