#pragma once

#include <limits>

#include "wend/footprint/footprint.h"

#include "survey/network.h"

namespace wend {

/// A footprint sampled finely enough to tell where a body fits.
class Floor {
public:
    Floor(const Footprint& footprint, float corridor);

    /// Returns the floor's skeleton, which is lines down the middle of its corridors. They keep its
    /// loops and dead ends, and pass through `anchors`.
    [[nodiscard]] Floor thinned(const std::vector<Node>& anchors,
                                const std::stop_token& stop) const;

    [[nodiscard]] std::vector<Door> doors() const;

    [[nodiscard]] Node size() const { return static_cast<Node>(spots_.values().size()); }
    [[nodiscard]] bool is_floor(Node node) const { return spots_.values()[node] == Spot::floor; }
    [[nodiscard]] glm::vec2 position(Node node) const {
        return frame_.centre_of(spots_.place_of(node));
    }
    [[nodiscard]] std::optional<Node> nearest_floor(glm::vec2 point) const;
    [[nodiscard]] Polyline line_along(std::span<const Node> path) const;
    [[nodiscard]] bool one_junction(Node a, Node b) const {
        return glm::distance(position(a), position(b)) < corridor_ / 2.0F;
    }

    template <typename Visit>
    void for_each_step(Node node, Visit&& visit) const {
        const Spot here = spots_.values()[node];
        if (here == Spot::outside) {
            return;
        }
        for (const Node to : neighbours(node)) {
            const Spot there = spots_.values()[to];
            if (there == Spot::outside) {
                continue;
            }
            if (here == Spot::floor && there == Spot::floor) {
                visit(NetworkStep{to, Way::open, 0.0F});
            } else {
                const bool walled = here == Spot::wall || there == Spot::wall;
                visit(NetworkStep{to, walled ? Way::walled : Way::narrow, cut_to_stand_at(to)});
            }
        }
    }

private:
    enum class Spot : std::uint8_t { outside, wall, tight, floor };

    /// The frame's edge is all outside the maze, so every node that is inside has all four
    /// neighbours.
    [[nodiscard]] std::array<Node, 4> neighbours(Node node) const {
        const auto row = static_cast<Node>(spots_.width());
        return {node + 1, node + row, node - 1, node - row};
    }
    [[nodiscard]] bool on_edge(Node node) const;
    [[nodiscard]] float cut_to_stand_at(Node node) const;
    [[nodiscard]] bool can_wear_away(Node node) const;
    void discard_nooks();
    void prune_spurs(const std::vector<bool>& anchored);

    PixelFrame frame_;
    float corridor_;
    Grid<float> clearance_;  ///< Metres to the nearest wall face, from either side.
    Grid<Spot> spots_;
};

}  // namespace wend
