#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include <glm/vec2.hpp>

#include "wend/base/object_id.h"

namespace wend {

/// Attaches one point of an object to a maze, so that it follows the maze. A point with no anchor
/// stays where it is on the map.
struct Anchor {
    enum class Place : std::uint8_t {
        nearest,  ///< Not chosen yet. It becomes whichever of the others the point is at, or none.
        frame,
        side,  ///< Where its outline is, in the direction of `local`.
        start,
        goal,
        start_entrance,
        goal_entrance,
        entrance,
    };
    static constexpr std::array<std::string_view, 8> place_keys{
        "nearest", "frame", "side", "start", "goal", "start-entrance", "goal-entrance", "entrance"};

    /// Where on the map the point last was. That tells which of the object's points this is for,
    /// and a point that is put somewhere else is no longer held by it.
    glm::vec2 at{0.0F};

    Place place = Place::nearest;
    ObjectId maze = landscape_id;
    int entrance = 0;  ///< Its index among the entrances that hold neither the start nor the goal.
    glm::vec2 local{0.0F};   ///< Where the place last was, in pitches from the maze's centre.
    glm::vec2 offset{0.0F};  ///< Metres from the place, in a frame that turns with it.
    float degrees = 0.0F;    ///< How that frame was last turned, clockwise on the map.

    bool operator==(const Anchor&) const = default;
};

}  // namespace wend
