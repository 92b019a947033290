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

    [[nodiscard]] Node size() const { return static_cast<Node>(samples_.values().size()); }
    [[nodiscard]] bool is_floor(Node node) const {
        return samples_.values()[node] == SampleKind::floor;
    }
    [[nodiscard]] glm::vec2 position(Node node) const {
        return frame_.centre_of(samples_.place_of(node));
    }
    [[nodiscard]] std::optional<Node> nearest_floor(glm::vec2 point) const;
    [[nodiscard]] Polyline line_along(std::span<const Node> path) const;
    [[nodiscard]] bool one_junction(Node a, Node b) const {
        return glm::distance(position(a), position(b)) < corridor_ / 2.0F;
    }

    template <typename Visit>
    void for_each_step(Node node, Visit&& visit) const {
        const SampleKind here = samples_.values()[node];
        if (here == SampleKind::outside) {
            return;
        }
        for (const Node to : neighbours(node)) {
            const SampleKind there = samples_.values()[to];
            if (there == SampleKind::outside) {
                continue;
            }
            if (here == SampleKind::floor && there == SampleKind::floor) {
                visit(NetworkStep{to, Way::open, 0.0F});
            } else {
                const bool walled = here == SampleKind::wall || there == SampleKind::wall;
                visit(NetworkStep{to, walled ? Way::walled : Way::narrow, cut_to_stand_at(to)});
            }
        }
    }

private:
    enum class SampleKind : std::uint8_t { outside, wall, tight, floor };

    /// The frame's edge is all outside the maze, so every node that is inside has all four
    /// neighbours.
    [[nodiscard]] std::array<Node, 4> neighbours(Node node) const {
        const auto row = static_cast<Node>(samples_.width());
        return {node + 1, node + row, node - 1, node - row};
    }
    [[nodiscard]] bool on_edge(Node node) const;
    [[nodiscard]] float cut_to_stand_at(Node node) const;
    [[nodiscard]] bool is_removable(Node node) const;
    void discard_nooks();
    void prune_spurs(const std::vector<bool>& anchored);

    PixelFrame frame_;
    float corridor_;
    Grid<float> clearance_;  ///< Metres to the nearest wall face, from either side.
    Grid<SampleKind> samples_;
};

}  // namespace wend
