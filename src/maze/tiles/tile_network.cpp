#include <algorithm>
#include <bit>
#include <ranges>

#include "wend/maze/tiled_layout.h"

#include "survey/woven_network.h"
#include "tiles/tile_lattice.h"

namespace wend {
namespace {

/// Hexagons or triangles as a `Network`. After the cells come the entrances, as nodes of their own.
class TileNetwork {
public:
    TileNetwork(const TiledLayout& layout, float pitch)
        : layout_(layout), tiles_(layout.tiles), cells_(*layout.cells), pitch_(pitch) {
        for (Cell cell = 0; cell < cells_.size(); ++cell) {
            for (int side = 0; side < Tiles::sides && !cells_[cell].is_in_maze(); ++side) {
                if (cells_[cell].is_open(side)) {
                    entrances_.emplace_back(tiles_.beside(cell, side), Tiles::opposite(side));
                }
            }
        }
        std::ranges::sort(entrances_);
    }

    [[nodiscard]] std::vector<Door> doors() const {
        std::vector<Door> doors;
        for (auto node = static_cast<Node>(cells_.size()); node < size(); ++node) {
            doors.push_back({node, {position(node), tiles_.normal_of(entrance_at(node).second)}});
        }
        return doors;
    }

    [[nodiscard]] std::vector<CrossingNodes> crossings() const {
        std::vector<CrossingNodes> lines;
        for (const auto& [place, side, flight] : layout_.crossings) {
            CrossingNodes& line = lines.emplace_back(1, tiles_.cell(place));
            for (int step = 0; step <= flight; ++step) {
                line.insert(line.begin(), tiles_.beside(line.front(), Tiles::opposite(side)));
                line.push_back(tiles_.beside(line.back(), side));
            }
        }
        return lines;
    }

    [[nodiscard]] Polyline rooms() const { return scaled(rooms_of(layout_), pitch_); }
    [[nodiscard]] Node size() const { return static_cast<Node>(cells_.size() + entrances_.size()); }
    [[nodiscard]] bool is_floor(Node node) const {
        return is_entrance(node) || cells_[node].bits > TileWalls::in_maze;
    }

    [[nodiscard]] glm::vec2 position(Node node) const {
        if (is_entrance(node)) {
            const auto [cell, side] = entrance_at(node);
            return (tiles_.centre_of(cell) + tiles_.to_middle(side)) * pitch_;
        }
        return tiles_.centre_of(node) * pitch_;
    }

    [[nodiscard]] std::optional<Node> nearest_floor(glm::vec2 point) const {
        const Cell under = tiles_.cell_at(point / pitch_, 1);
        std::optional<Node> nearest;
        // A point that is on the floor needs comparing only with the entrances.
        const Node first = is_floor(under) ? static_cast<Node>(cells_.size()) : 0;
        const auto consider = [&](Node node) {
            if (is_floor(node) && (!nearest || glm::distance(position(node), point) <
                                                   glm::distance(position(*nearest), point))) {
                nearest = node;
            }
        };
        consider(under);
        std::ranges::for_each(std::views::iota(first, size()), consider);
        return nearest;
    }

    /// Among triangles, the middle of a corridor runs from side to side and misses the centres.
    [[nodiscard]] Polyline line_along(std::span<const Node> path) const {
        Polyline line{position(path.front())};
        for (std::size_t i = 1; i < path.size(); ++i) {
            const bool is_last = i + 1 == path.size();
            if (tiles_.tiling() == Tiling::triangle && !is_entrance(path[i - 1]) &&
                !is_entrance(path[i])) {
                line.push_back(wall_between(path[i - 1], path[i]));
            }
            if (is_last || (tiles_.tiling() == Tiling::hex &&
                            path[i] - path[i - 1] != path[i + 1] - path[i])) {
                line.push_back(position(path[i]));
            }
        }
        return line;
    }

    [[nodiscard]] glm::vec2 wall_between(Node a, Node b) const {
        return (position(a) + position(b)) / 2.0F;
    }

    /// Two junctions in one room count as one.
    [[nodiscard]] bool one_junction(Node a, Node b) const {
        const auto is_in_a_room = [&](Node node) {
            bool found = false;
            tiles_.for_each_side(node, [&](int side) {
                found = found || is_bare_corner(tiles_, cells_, node, side);
            });
            return found;
        };
        return !is_entrance(a) && !is_entrance(b) &&
               glm::distance(position(a), position(b)) < 2.0F * pitch_ && is_in_a_room(a) &&
               is_in_a_room(b);
    }

    template <typename Visit>
    void for_each_step(Node node, Visit&& visit) const {
        for_each_side(node, [&](Node next) { visit(NetworkStep{next, Way::open, 0.0F}); });
        if (!is_entrance(node) && cells_[node].is_in_maze()) {
            tiles_.for_each_side(node, [&](int side) {
                if (const Cell next = tiles_.beside(node, side);
                    cells_[next].is_in_maze() && !cells_[node].is_open(side)) {
                    visit(NetworkStep{next, Way::walled, 1.0F});
                }
            });
        }
    }

    template <typename Visit>
    void for_each_side(Node node, Visit&& visit) const {
        if (is_entrance(node)) [[unlikely]] {
            visit(entrance_at(node).first);
            return;
        }
        for (unsigned open = is_floor(node) ? cells_[node].bits % TileWalls::in_maze : 0U;
             open != 0; open &= open - 1) {
            const int side = std::countr_zero(open);
            const Cell next = tiles_.beside(node, side);
            visit(cells_[next].is_in_maze() ? next : node_of_entrance(node, side));
        }
    }

private:
    [[nodiscard]] bool is_entrance(Node node) const { return node >= cells_.size(); }
    [[nodiscard]] std::pair<Cell, int> entrance_at(Node node) const {
        return entrances_[node - cells_.size()];
    }
    [[nodiscard]] Node node_of_entrance(Cell cell, int side) const {
        return static_cast<Node>(
            std::ssize(cells_) +
            (std::ranges::lower_bound(entrances_, std::pair(cell, side)) - entrances_.begin()));
    }

    const TiledLayout& layout_;
    const Tiles& tiles_;
    std::span<const TileWalls> cells_;
    float pitch_;
    std::vector<std::pair<Cell, int>> entrances_;  ///< Each is a cell of the maze, and its side.
};

}  // namespace

Survey survey(const TiledLayout& layout, const WallSettings& walls, const SurveyRequest& request) {
    return survey_cells(TileNetwork(layout, walls.pitch()), walls.corridor, request);
}

std::vector<Stroke> breach(const TiledLayout& layout, const WallSettings& walls, glm::vec2 from,
                           glm::vec2 to) {
    const TileNetwork network(layout, walls.pitch());
    return breach_network(WovenNetwork(network, network.crossings()), from, to);
}

}  // namespace wend
