#pragma once

#include <limits>

#include "wend/maze/circular_layout.h"

#include "survey/network.h"

namespace wend {

/// A circular maze's cells as a `Network`. A cell of the rim is the threshold of an entrance.
class RingNetwork {
public:
    RingNetwork(const CircularLayout& layout, float pitch) : layout_(layout), pitch_(pitch) {}

    [[nodiscard]] std::vector<Door> doors() const;

    [[nodiscard]] Node size() const { return static_cast<Node>(layout_.rings.cell_count()); }
    [[nodiscard]] bool is_floor(Node node) const;
    [[nodiscard]] glm::vec2 position(Node node) const;
    [[nodiscard]] std::optional<Node> nearest_floor(glm::vec2 point) const;
    [[nodiscard]] Polyline line_along(std::span<const Node> path) const;

    /// Where the way between two neighbours passes through their wall.
    [[nodiscard]] glm::vec2 wall_between(Node a, Node b) const;

    [[nodiscard]] static bool one_junction(Node a, Node b) { return a == b; }

    template <typename Visit>
    void for_each_step(Node node, Visit&& visit) const {
        const auto cell = static_cast<Rings::Cell>(node);
        for (const Rings::Wall wall : layout_.rings.walls_around(cell)) {
            const auto [a, b] = layout_.rings.cells_beside(wall);
            const auto to = static_cast<Node>(a == cell ? b : a);
            visit(layout_.stands(wall) ? NetworkStep{to, Way::walled, 1.0F}
                                       : NetworkStep{to, Way::open, 0.0F});
        }
    }

private:
    /// Returns the bearing, in turns, of the opening in a cell's inner arc.
    [[nodiscard]] float doorway_turn(Rings::Cell cell) const;

    const CircularLayout& layout_;
    float pitch_;
};

}  // namespace wend
