#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "wend/base/geometry.h"

namespace wend {

enum class Tiling : std::uint8_t { square, hex, triangle };
inline constexpr std::array<std::string_view, 3> tiling_names{"square", "hex", "triangle"};

/// Columns and rows of hexagons or of triangles, in pitches from their centre. A hexagon's side is
/// one pitch, and so is a triangle's height, which makes the narrowest way one corridor wide.
///
/// Sides are numbered clockwise from the east, six to a turn. A triangle has every second one.
/// There is a margin of cells all round, and the numbering is skewed so that the neighbour on each
/// side is at the same offset from every cell.
class Tiles {
public:
    using Cell = std::uint32_t;
    static constexpr int sides = 6;

    Tiles(Tiling tiling, glm::ivec2 size);

    [[nodiscard]] Tiling tiling() const { return tiling_; }
    [[nodiscard]] glm::ivec2 size() const { return size_; }

    /// Returns its width and depth, measured between the middles of the outer walls.
    [[nodiscard]] glm::vec2 extent() const;

    /// The count includes the margin.
    [[nodiscard]] Cell cell_count() const { return cell(size_ + margin - 1) + 1; }
    [[nodiscard]] Cell cell(glm::ivec2 place) const;
    [[nodiscard]] glm::ivec2 place_of(Cell cell) const;

    /// Returns the difference between the numbers of two successive sides of a cell.
    [[nodiscard]] int side_step() const { return tiling_ == Tiling::hex ? 1 : 2; }
    [[nodiscard]] int first_side(Cell cell) const {
        return tiling_ == Tiling::hex ? 0 : static_cast<int>(~cell & 1U);
    }
    [[nodiscard]] bool has_side(Cell cell, int side) const {
        return side % side_step() == first_side(cell);
    }
    [[nodiscard]] static int opposite(int side) { return (side + sides / 2) % sides; }
    [[nodiscard]] Cell beside(Cell cell, int side) const { return cell + offsets_[side]; }

    /// The side of `cell` that `other` lies on. They must be neighbours.
    [[nodiscard]] int side_toward(Cell cell, Cell other) const;

    template <typename Visit>
    void for_each_side(Cell cell, Visit&& visit) const {
        for (int side = first_side(cell); side < sides; side += side_step()) {
            visit(side);
        }
    }

    /// Visits each cell round the corner at the clockwise end of `side`, with its own side that
    /// ends there.
    template <typename Visit>
    void for_each_round_corner(Cell cell, int side, Visit&& visit) const {
        for (int count = 3 * side_step(); count > 0; --count) {
            visit(cell, side);
            side = (side + side_step()) % sides;
            cell = beside(cell, side);
            side = opposite(side);
        }
    }

    [[nodiscard]] glm::vec2 normal_of(int side) const { return normals_[side]; }
    [[nodiscard]] glm::vec2 centre_at(glm::ivec2 place) const;
    [[nodiscard]] glm::vec2 centre_of(Cell cell) const { return centre_at(place_of(cell)); }

    /// These lead from a cell's centre to the middle of a side, and to its clockwise end.
    [[nodiscard]] glm::vec2 to_middle(int side) const;
    [[nodiscard]] glm::vec2 to_corner(int side) const;
    [[nodiscard]] float side_length() const {
        return 2.0F * glm::distance(to_middle(0), to_corner(0));
    }
    [[nodiscard]] Ring outline_of(Cell cell) const;

    /// The cell under `point`, or the nearest one that is at most `beyond` cells into the margin.
    [[nodiscard]] Cell cell_at(glm::vec2 point, int beyond) const;

    /// The cells under a line, each a neighbour of the one before.
    [[nodiscard]] std::vector<Cell> cells_along(const Polyline& line, int beyond) const;

    bool operator==(const Tiles&) const = default;

private:
    static constexpr int margin = 3;

    /// Returns the neighbour of `cell` that is nearest to `point`, or `cell` if none is nearer.
    [[nodiscard]] Cell toward(Cell cell, glm::vec2 point, int beyond) const;

    Tiling tiling_;
    glm::ivec2 size_;
    int two_rows_;  ///< This is the number of cells in two rows.
    std::array<Cell, sides> offsets_{};
    std::array<glm::vec2, sides> normals_{};
};

}  // namespace wend
