#pragma once

#include "wend/world/world.h"

namespace wend {

enum class Barrier : std::uint8_t { walls, slope, water };

/// Searches outward from an entrance for open ground from which a walker could come to it. Open
/// ground is a road, the edge of the map, or any place well away from every maze.
class AccessSearch {
public:
    AccessSearch(const World& world, std::stop_token stop);

    /// Returns what chiefly shuts the entrance off, if anything does. The way may lead through
    /// other mazes, but not through its own. With `may_lead_on`, it is enough to reach another
    /// maze.
    [[nodiscard]] std::optional<Barrier> barrier_before(const Site& site, const Entrance& entrance,
                                                        bool may_lead_on);

private:
    [[nodiscard]] bool is_open_ground(glm::vec2 place) const;

    [[nodiscard]] std::optional<Barrier> barrier_between(glm::vec2 from, glm::vec2 to) const;

    const World& world_;
    std::stop_token stop_;
};

}  // namespace wend
