#pragma once

#include "wend/world/world.h"

namespace wend {

/// Returns the first maze whose ground covers `point`, or null.
[[nodiscard]] const Site* site_at(const World& world, glm::vec2 point);

/// A point on the face of some maze's wall, on the map.
struct WallPoint {
    const Site* site;
    glm::vec2 at;
    glm::vec2 outward;
    float distance;  ///< From where it was sought. It is negative from inside the wall.
};

[[nodiscard]] std::optional<WallPoint> wall_near(const World& world, glm::vec2 point, float reach);

/// Returns the metres to the nearest wall, or `reach` if there is none so near.
[[nodiscard]] float wall_distance(const World& world, glm::vec2 point, float reach);

/// Returns where a level ray first meets a wall.
[[nodiscard]] std::optional<WallPoint> wall_along(const World& world, glm::vec2 from,
                                                  glm::vec2 direction, float reach);

/// Whether the wall there is flat, hard and high enough to hang something on, up to `height`.
[[nodiscard]] bool takes_a_bracket(const World& world, const WallPoint& wall, float height);

/// A gap between two walls. Lengths are in metres.
struct Opening {
    glm::vec2 centre;
    float span;
    float depth;  ///< How far it is as narrow as that.
};

/// Returns the narrowest gap on a line through `point` along `through`, within `slack` metres.
[[nodiscard]] std::optional<Opening> opening_near(const World& world, glm::vec2 point,
                                                  glm::vec2 through, float slack);

}  // namespace wend
