#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "wend/base/geometry.h"

namespace wend {

/// The cells of a circular maze, in pitches from its centre. Ring 0 is the hub, a single cell.
/// Each further ring is one pitch deep, and has twice the cells of the one inside it as soon as
/// every doorway would still be a corridor wide. The last ring, the rim, is the ground just
/// outside the outer wall.
///
/// Every cell but the hub owns two places for a wall: its inner arc, and the spoke at its
/// anticlockwise end.
class Rings {
public:
    using Cell = int;
    using Wall = int;

    Rings() : Rings(1.0F, 1) {}

    /// Makes a hub, `corridors` rings round it, and then the rim. `hub_radius` is from 1 up to 2.
    Rings(float hub_radius, int corridors);

    [[nodiscard]] float hub_radius() const { return hub_radius_; }
    [[nodiscard]] int rim() const { return static_cast<int>(firsts_.size()) - 2; }
    [[nodiscard]] int cell_count() const { return firsts_.back(); }
    [[nodiscard]] int wall_count() const { return 2 * cell_count(); }
    [[nodiscard]] int cells_in(int ring) const { return firsts_[ring + 1] - firsts_[ring]; }
    [[nodiscard]] float inner_radius(int ring) const;
    [[nodiscard]] float middle_radius(int ring) const;

    /// `index` counts clockwise from east, and wraps.
    [[nodiscard]] Cell cell(int ring, int index) const;
    [[nodiscard]] int ring_of(Cell cell) const;
    [[nodiscard]] Cell cell_at(glm::vec2 point) const;
    [[nodiscard]] Cell beside(Cell cell, int clockwise_steps) const;
    [[nodiscard]] Cell inside(Cell cell) const;

    /// Returns the bearing, in turns, at which a cell begins (`share` 0) or ends (`share` 1).
    [[nodiscard]] float turn_of(Cell cell, float share) const;
    [[nodiscard]] glm::vec2 centre_of(Cell cell) const;

    [[nodiscard]] static Wall arc_of(Cell cell) { return 2 * cell; }
    [[nodiscard]] static Wall spoke_of(Cell cell) { return 2 * cell + 1; }
    [[nodiscard]] static Cell owner_of(Wall wall) { return wall / 2; }
    [[nodiscard]] static bool is_arc(Wall wall) { return wall % 2 == 0; }

    /// The hub has no walls of its own, and the rim no spokes.
    [[nodiscard]] bool exists(Wall wall) const;
    [[nodiscard]] bool is_outer(Wall wall) const { return owner_of(wall) >= firsts_[rim()]; }
    [[nodiscard]] std::pair<Cell, Cell> cells_beside(Wall wall) const;
    [[nodiscard]] std::vector<Wall> walls_around(Cell cell) const;

    /// The point `share` of the way along a wall's centre line.
    [[nodiscard]] glm::vec2 point_on(Wall wall, float share) const;

    bool operator==(const Rings&) const = default;

private:
    float hub_radius_;
    std::vector<Cell> firsts_;  ///< Each ring's first cell, followed by the total count.
};

/// Points along a circle about the origin, close enough to be within a thousandth of a unit of it.
[[nodiscard]] Polyline arc(float radius, float from_turn, float to_turn);

}  // namespace wend
