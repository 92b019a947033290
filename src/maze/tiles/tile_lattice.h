#pragma once

#include <bit>

#include "wend/maze/tiled_layout.h"

#include "lattice/end_chooser.h"

namespace wend {

/// Hexagons or triangles as a `RegularLattice`. Each cell owns the links on its first three sides.
class TileLattice {
public:
    static constexpr int sides = Tiles::sides;

    TileLattice(const Tiles& tiles, std::span<TileWalls> cells, const GeneratorOptions& options)
        : tiles_(tiles), cells_(cells), options_(options) {}

    [[nodiscard]] const std::stop_token& stop() const { return options_.stop; }
    [[nodiscard]] Cell cell_count() const { return static_cast<Cell>(cells_.size()); }
    [[nodiscard]] Link link_count() const { return 3 * cell_count(); }

    [[nodiscard]] bool exists(Link link) const {
        return cells_[link / 3].is_in_maze() && beside(link / 3, side_of(link));
    }
    [[nodiscard]] std::pair<Cell, Cell> ends_of(Link link) const {
        return {link / 3, tiles_.beside(link / 3, side_of(link))};
    }
    [[nodiscard]] bool is_open(Link link) const { return cells_[link / 3].is_open(side_of(link)); }
    void set_open(Link link, bool open) { set_side(link / 3, side_of(link), open); }

    /// The side may be in the outer wall.
    void set_side(Cell cell, int side, bool open);

    template <typename Visit>
    void for_each_link(Cell cell, Visit&& visit) const {
        if (cells_[cell].is_in_maze()) {
            tiles_.for_each_side(cell, [&](int side) {
                if (const Cell next = tiles_.beside(cell, side); cells_[next].is_in_maze()) {
                    visit(link_of(cell, side), next);
                }
            });
        }
    }

    /// It may be called only while the outer wall has no gap.
    template <typename Visit>
    void for_each_open_link(Cell cell, Visit&& visit) const {
        for (unsigned open = cells_[cell].bits % TileWalls::in_maze; open != 0; open &= open - 1) {
            const int side = std::countr_zero(open);
            visit(link_of(cell, side), tiles_.beside(cell, side));
        }
    }

    [[nodiscard]] std::optional<Cell> beside(Cell cell, int side) const {
        return tiles_.has_side(cell, side) ? if_in_maze(tiles_.beside(cell, side)) : std::nullopt;
    }
    [[nodiscard]] std::optional<Cell> cell_in(glm::ivec2 place) const {
        return place == glm::clamp(place, glm::ivec2(0), tiles_.size() - 1)
                   ? if_in_maze(tiles_.cell(place))
                   : std::nullopt;
    }
    [[nodiscard]] std::optional<Cell> cell_near(glm::vec2 point) const {
        return if_in_maze(tiles_.cell_at(point, 0));
    }
    [[nodiscard]] Link link_of(Cell cell, int side) const {
        return 3 * (side < 3 ? cell : tiles_.beside(cell, side)) + static_cast<Link>(side % 3);
    }
    [[nodiscard]] glm::ivec2 place_of(Cell cell) const { return tiles_.place_of(cell); }
    [[nodiscard]] glm::vec2 centre_of(Cell cell) const { return tiles_.centre_of(cell); }
    [[nodiscard]] float spacing() const { return 2.0F * glm::length(tiles_.to_middle(0)); }
    [[nodiscard]] std::vector<Cell> room_at(Cell cell, float size, Random& random) const;
    [[nodiscard]] bool is_in_a_room(Link link) const;

private:
    [[nodiscard]] static int side_of(Link link) { return static_cast<int>(link % 3); }
    [[nodiscard]] std::optional<Cell> if_in_maze(Cell cell) const {
        return cells_[cell].is_in_maze() ? std::optional(cell) : std::nullopt;
    }

    const Tiles& tiles_;
    std::span<TileWalls> cells_;
    const GeneratorOptions& options_;
};

/// Whether no wall meets at the corner at the clockwise end of `side`.
[[nodiscard]] bool is_bare_corner(const Tiles& tiles, std::span<const TileWalls> cells, Cell cell,
                                  int side);

/// Returns the gateways that face the outside, and none that face a courtyard.
[[nodiscard]] std::vector<Gateway> gateways_of(const Tiles& tiles,
                                               std::span<const TileWalls> cells);

[[nodiscard]] inline Failure crossings_among_triangles() {
    return bad_input(
        "No passage runs straight through a triangle, so crossings need square or hexagonal "
        "cells.");
}

}  // namespace wend
