#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>

#include "wend/footprint/footprint.h"
#include "wend/maze/stroke.h"

namespace wend {

/// A way through the outer wall.
struct Entrance {
    glm::vec2 at;
    glm::vec2 outward;  ///< A unit vector.

    bool operator==(const Entrance&) const = default;
};

/// A place where a visitor would be stuck or shut out.
struct Fault {
    enum class Kind : std::uint8_t { no_route, sealed_area, narrow_passage, blind_entrance };

    Kind kind;
    glm::vec2 at;
};

/// What a visitor would find in a maze. Places are in metres from its centre.
struct Survey {
    /// Each is at a place where a body can stand. Both are absent if the maze has no such place.
    std::optional<glm::vec2> start;
    std::optional<glm::vec2> goal;
    std::vector<Entrance> entrances;

    /// The shortest way, down the middle of the corridors. It is empty if there is none.
    Polyline route;

    int decisions = 0;  ///< Junctions on the route.
    int dead_ends = 0;  ///< Only those that can be reached from the start are counted.
    int sealed_areas = 0;
    std::vector<Fault> faults;  ///< At most `max_faults`.

    /// These run from junction to junction, and are made only on request. Lines that meet share
    /// their end point exactly.
    std::vector<Polyline> centre_lines;
    Polyline rooms;  ///< The middle of each. They are found with the centre lines, in grids only.

    static constexpr std::size_t max_faults = 200;

    [[nodiscard]] bool solvable() const { return !route.empty(); }
};

struct SurveyRequest {
    /// These are in metres. Each is moved to the nearest place where a body can stand. One that is
    /// absent is put at an entrance, or else as far from the other as possible.
    std::optional<glm::vec2> start;
    std::optional<glm::vec2> goal;
    bool centre_lines = false;
    std::stop_token stop;
};

/// Surveys walls of any shape. `corridor` is their usual distance apart, which tells a dead end
/// from a nook. Mazes made of cells have faster surveys of their own.
[[nodiscard]] Survey survey(const Footprint& footprint, float corridor,
                            const SurveyRequest& request);

/// The least that must be cut for a body to get from `from` to `to`, as strokes in metres.
[[nodiscard]] std::vector<Stroke> breach(const Footprint& footprint, float corridor, glm::vec2 from,
                                         glm::vec2 to);

}  // namespace wend
