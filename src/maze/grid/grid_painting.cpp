#include <algorithm>

#include "wend/maze/grid_layout.h"

#include "grid/block_path.h"

namespace wend {
namespace {

/// Walls are thin and hands are not steady, so while dragging walls their lanes count as this wide.
constexpr float generous_wall_share = 0.5F;

std::vector<glm::ivec2> blocks_within(const Blocks& blocks, const Polyline& corners) {
    const Lanes cells(blocks, 0.0F);
    const Bounds area = bounds_of(corners);
    std::vector<glm::ivec2> within;
    for_each_place(glm::max(cells.block_at(area.low), 1),
                   glm::min(cells.block_at(area.high) + 1, blocks.size() - 1), [&](glm::ivec2 at) {
                       if (!on_boundary(blocks, at)) {
                           within.push_back(at);
                       }
                   });
    return within;
}

/// Puts back the blocks on which a footbridge stands, and the walls beside its flights.
void restore_crossing(Blocks& blocks, const Blocks& before, const Crossing& crossing) {
    const glm::ivec2 along = grid_sides[crossing.side];
    const glm::ivec2 across = 1 - along;
    const int reach = 2 * crossing.flight + 1;
    for_each_place({-reach, -1}, {reach + 1, 2}, [&](glm::ivec2 own) {
        const glm::ivec2 at = 2 * crossing.cell + 1 + own.x * along + own.y * across;
        const bool is_underpass = own.x == 0 && own.y != 0;
        blocks[at] = is_underpass ? blocks[at] : before[at];
    });
}

std::vector<glm::ivec2> blocks_of(const Blocks& blocks, const WallSettings& walls,
                                  const Stroke& stroke) {
    if (stroke.points.empty()) {
        return {};
    }
    const Lanes exact(blocks, walls);
    if (stroke.shape == Stroke::Shape::area) {
        return blocks_within(blocks, stroke.points);
    }
    if (stroke.shape == Stroke::Shape::ruled) {
        // A road ruled from one end of a wall to the other means to take that wall away.
        const glm::ivec2 first = exact.block_at(stroke.points.front());
        const glm::ivec2 last = exact.block_at(stroke.points.back());
        const bool along_a_wall =
            (first.x == last.x && first.x % 2 == 0) || (first.y == last.y && first.y % 2 == 0);
        return blocks_along(blocks, along_a_wall ? Paint::wall : stroke.paint, stroke.points);
    }
    if (stroke.paint == Paint::road || stroke.points.size() == 1) {
        return blocks_under(exact, stroke.points);
    }
    const Lanes generous(blocks, std::max(generous_wall_share, walls.thickness / walls.pitch()));
    std::vector<glm::ivec2> path = blocks_under(generous, stroke.points);
    if (path.size() == 1 && blocks.value_or(path.front(), Block::wall) != Block::road) {
        return {exact.block_at(stroke.points.front())};
    }
    return path;
}

}  // namespace

Paint paint_at(const GridLayout& layout, const WallSettings& walls, glm::vec2 point) {
    const glm::ivec2 block = Lanes(*layout.blocks, walls).block_at(point);
    return layout.blocks->value_or(block, Block::outside) == Block::wall ? Paint::wall
                                                                         : Paint::road;
}

GridLayout painted(const GridLayout& layout, const WallSettings& walls, const Stroke& stroke) {
    Blocks blocks = *layout.blocks;
    const auto set = [&](glm::ivec2 at) {
        if (blocks.value_or(at, Block::outside) != Block::outside) {
            blocks[at] = stroke.paint == Paint::wall ? Block::wall : Block::road;
        }
    };
    for (const glm::ivec2 at : blocks_of(blocks, walls, stroke)) {
        set(at);
        // A wall in a slot brings its two posts, or it would meet the next only at a corner.
        if (stroke.paint == Paint::wall && blocks.contains(at) && (at.x + at.y) % 2 == 1) {
            set(at + at % 2);
            set(at - at % 2);
        }
    }
    for (const Crossing& crossing : layout.crossings) {
        restore_crossing(blocks, *layout.blocks, crossing);
    }
    return {std::move(blocks), layout.crossings};
}

}  // namespace wend
