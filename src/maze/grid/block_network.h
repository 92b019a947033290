#pragma once

#include <limits>

#include "wend/maze/grid_layout.h"

#include "grid/side_map.h"
#include "survey/network.h"
#include "survey/woven_network.h"

namespace wend {

/// A grid's blocks as a `Network`. A body can cross a wall's lane where it is open, but can travel
/// along it only if the walls are as thick as a body is wide.
class BlockNetwork {
public:
    BlockNetwork(const GridLayout& layout, const WallSettings& walls);

    [[nodiscard]] std::vector<Door> doors() const;
    [[nodiscard]] std::vector<CrossingNodes> crossings() const;
    [[nodiscard]] Polyline rooms() const { return scaled(rooms_of(layout_), pitch_); }

    [[nodiscard]] Node size() const { return static_cast<Node>(blocks_.values().size()); }
    [[nodiscard]] Node node_at(glm::ivec2 block) const {
        return static_cast<Node>(blocks_.index_of(block));
    }
    [[nodiscard]] bool is_floor(Node node) const { return links_.has_flag(node); }
    [[nodiscard]] glm::vec2 position(Node node) const {
        return lanes_.centre_of(blocks_.place_of(node)) * pitch_;
    }
    [[nodiscard]] std::optional<Node> nearest_floor(glm::vec2 point) const;
    [[nodiscard]] Polyline line_along(std::span<const Node> path) const;
    [[nodiscard]] bool one_junction(Node a, Node b) const;

    template <typename Visit>
    void for_each_step(Node node, Visit&& visit) const {
        constexpr float never = std::numeric_limits<float>::infinity();
        const glm::ivec2 at = blocks_.place_of(node);
        for (const glm::ivec2 side : grid_sides) {
            const glm::ivec2 to = at + side;
            const Block there = blocks_.value_or(to, Block::outside);
            if (there == Block::outside) {
                continue;
            }
            const bool fits = wide_walls_ || (side.x != 0 ? at.y : at.x) % 2 == 1;
            if (there == Block::wall) {
                visit(NetworkStep{node_at(to), Way::walled, fits ? cut_to_open(to) : never});
            } else if (blocks_[at] != Block::road) {
                visit(NetworkStep{node_at(to), Way::walled, fits ? 0.0F : never});
            } else {
                visit(
                    NetworkStep{node_at(to), fits ? Way::open : Way::narrow, fits ? 0.0F : never});
            }
        }
    }

    template <typename Visit>
    void for_each_side(Node node, Visit&& visit) const {
        links_.for_each_side(node, visit);
    }

    [[nodiscard]] int count_dead_ends() const { return links_.count_dead_ends(); }

    /// Returns a copy in which a flood finds the same ways between `kept` nodes, much sooner.
    [[nodiscard]] BlockNetwork without_dead_ends(std::span<const Node> kept,
                                                 const std::stop_token& stop) const;

private:
    /// A post costs more to cut because it holds other walls together. The outer wall costs far
    /// more, because a cut there opens the maze to the outside.
    [[nodiscard]] float cut_to_open(glm::ivec2 block) const {
        const bool post = block.x % 2 == 0 && block.y % 2 == 0;
        return (post ? 1.5F : 1.0F) + (wide_walls_ && on_boundary(blocks_, block) ? 100.0F : 0.0F);
    }

    const GridLayout& layout_;
    const Blocks& blocks_;
    Lanes lanes_;
    float pitch_;
    bool wide_walls_;

    SideMap links_;  ///< Its flag marks the floor.
};

}  // namespace wend
