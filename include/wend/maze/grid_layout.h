#pragma once

#include <cstdint>

#include "wend/base/grid.h"
#include "wend/base/shared.h"
#include "wend/footprint/footbridge.h"
#include "wend/footprint/walls.h"
#include "wend/maze/crossing.h"
#include "wend/maze/generator_options.h"
#include "wend/maze/survey.h"

namespace wend {

enum class Block : std::uint8_t {
    road,
    wall,
    outside,  ///< The block lies beyond the outline of a shaped maze.
};

/// W × H cells as 2W + 1 by 2H + 1 blocks. Odd columns and rows are as wide as a corridor, and
/// even ones as a wall, so a block is a cell (odd, odd), a post (even, even) or a slot between.
using Blocks = Grid<Block>;

struct GridLayout {
    Shared<Blocks> blocks;
    std::vector<Crossing> crossings;  ///< In the blocks, each is a plain crossroads.

    [[nodiscard]] glm::ivec2 cells() const { return blocks->size() / 2; }
    bool operator==(const GridLayout&) const = default;
};

/// Where a grid's blocks lie, in pitches from its centre.
class Lanes {
public:
    Lanes(const Blocks& blocks, const WallSettings& walls)
        : Lanes(blocks, walls.thickness / walls.pitch()) {}
    Lanes(const Blocks& blocks, float wall_share)
        : cells_(blocks.size() / 2), wall_share_(wall_share) {}

    [[nodiscard]] glm::vec2 centre_of(glm::ivec2 block) const {
        return (glm::vec2(block) - cells_) / 2.0F;
    }
    /// Returns the block's north-west corner.
    [[nodiscard]] glm::vec2 corner_of(glm::ivec2 block) const {
        return glm::vec2(block / 2) - cells_ / 2.0F + (glm::vec2(block % 2) - 0.5F) * wall_share_;
    }
    /// The result may lie off the grid.
    [[nodiscard]] glm::ivec2 block_at(glm::vec2 point) const {
        const glm::vec2 along = point + cells_ / 2.0F + wall_share_ / 2.0F;
        const glm::vec2 whole = glm::floor(along);
        return 2 * glm::ivec2(whole) + glm::ivec2(glm::step(wall_share_, along - whole));
    }

private:
    glm::vec2 cells_;
    float wall_share_;
};

/// Whether any block is outside the maze.
[[nodiscard]] bool is_shaped(const Blocks& blocks);

/// Whether `block` is part of the maze and has the outside along one of its sides.
[[nodiscard]] bool on_boundary(const Blocks& blocks, glm::ivec2 block);

[[nodiscard]] Bounds bounds_of(const GridLayout& layout, const WallSettings& walls);
[[nodiscard]] Footprint footprint_of(const GridLayout& layout, const WallSettings& walls);
[[nodiscard]] Survey survey(const GridLayout& layout, const WallSettings& walls,
                            const SurveyRequest& request);
[[nodiscard]] std::vector<Stroke> breach(const GridLayout& layout, const WallSettings& walls,
                                         glm::vec2 from, glm::vec2 to);

/// `point` is in pitches.
[[nodiscard]] Paint paint_at(const GridLayout& layout, const WallSettings& walls, glm::vec2 point);
[[nodiscard]] GridLayout painted(const GridLayout& layout, const WallSettings& walls,
                                 const Stroke& stroke);

/// The cut through the outer wall that makes an entrance as near to `point` as can be. It begins
/// at the entrance.
[[nodiscard]] Stroke entrance_near(const GridLayout& layout, glm::vec2 point);

[[nodiscard]] std::vector<Footbridge> footbridges_of(const GridLayout& layout,
                                                     const WallSettings& walls);

/// Returns the middle of each court that is wider than a corridor both ways, in pitches.
[[nodiscard]] Polyline rooms_of(const GridLayout& layout);

/// Whether each crossing lies in the maze on cells of its own, with its way open and its flights
/// walled.
[[nodiscard]] bool has_sound_crossings(const GridLayout& layout);

/// Takes away the crossing at `point`, or else adds one there. Other walls move, outside the locks,
/// so that no part is cut off and a perfect maze stays perfect. Throws a Failure if there is no
/// room.
[[nodiscard]] GridLayout with_crossing_toggled(const GridLayout& layout, const WallSettings& walls,
                                               const LayoutConstraints& keep, glm::vec2 point);

}  // namespace wend
