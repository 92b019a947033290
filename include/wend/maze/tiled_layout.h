#pragma once

#include <optional>

#include "wend/base/shared.h"
#include "wend/footprint/footbridge.h"
#include "wend/maze/crossing.h"
#include "wend/maze/generator_options.h"
#include "wend/maze/survey.h"
#include "wend/maze/tiles.h"

namespace wend {

/// The state of one hexagon or triangle. A cell of the maze with no open side is solid.
struct TileWalls {
    static constexpr std::uint8_t in_maze = 1U << Tiles::sides;

    /// Bit n is set if side n is open, in the cells on both sides of it.
    std::uint8_t bits = 0;

    [[nodiscard]] bool is_in_maze() const { return (bits & in_maze) != 0; }
    [[nodiscard]] bool is_open(int side) const { return ((bits >> side) & 1U) != 0; }
    [[nodiscard]] bool is_solid() const { return bits == in_maze; }

    bool operator==(const TileWalls&) const = default;
};

/// A maze of hexagons or of triangles.
struct TiledLayout {
    Tiles tiles{Tiling::hex, {1, 1}};
    Shared<std::vector<TileWalls>> cells;  ///< One for each `Tiles::Cell`.
    std::vector<Crossing> crossings;

    [[nodiscard]] TileWalls operator[](Tiles::Cell cell) const { return (*cells)[cell]; }

    /// Whether a wall could stand on that side.
    [[nodiscard]] bool borders_maze(Tiles::Cell cell, int side) const {
        return (*this)[cell].is_in_maze() || (*this)[tiles.beside(cell, side)].is_in_maze();
    }
    [[nodiscard]] bool stands(Tiles::Cell cell, int side) const {
        return borders_maze(cell, side) && !(*this)[cell].is_open(side);
    }

    bool operator==(const TiledLayout&) const = default;
};

/// Opens or walls a side, in the cells on both sides of it.
void set_side(const Tiles& tiles, std::span<TileWalls> cells, Tiles::Cell cell, int side,
              bool open);

[[nodiscard]] Bounds bounds_of(const TiledLayout& layout, const WallSettings& walls);
[[nodiscard]] Outlines wall_outlines_of(const TiledLayout& layout, const WallSettings& walls);
[[nodiscard]] Footprint footprint_of(const TiledLayout& layout, const WallSettings& walls);
[[nodiscard]] std::vector<Footbridge> footbridges_of(const TiledLayout& layout,
                                                     const WallSettings& walls);
[[nodiscard]] Survey survey(const TiledLayout& layout, const WallSettings& walls,
                            const SurveyRequest& request);
[[nodiscard]] std::vector<Stroke> breach(const TiledLayout& layout, const WallSettings& walls,
                                         glm::vec2 from, glm::vec2 to);

// The rest are as those of a `GridLayout`.

[[nodiscard]] Polyline rooms_of(const TiledLayout& layout);
[[nodiscard]] Paint paint_at(const TiledLayout& layout, const WallSettings& walls, glm::vec2 point);
[[nodiscard]] TiledLayout painted(const TiledLayout& layout, const WallSettings& walls,
                                  const Stroke& stroke);
[[nodiscard]] Stroke entrance_near(const TiledLayout& layout, glm::vec2 point);
[[nodiscard]] bool has_sound_crossings(const TiledLayout& layout);
[[nodiscard]] TiledLayout with_crossing_toggled(const TiledLayout& layout,
                                                const WallSettings& walls,
                                                const LayoutConstraints& keep, glm::vec2 point);

}  // namespace wend
