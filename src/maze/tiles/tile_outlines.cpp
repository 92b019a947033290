#include <algorithm>

#include "wend/maze/tiled_layout.h"

namespace wend {
namespace {

/// Adds the corner that a face makes at `corner`, where the normal of its wall turns from that of
/// `side` by `turn` sixths. An outer corner is bevelled, so no wall is ever more than `half` from
/// its centre line, and every way has its full width.
void add_corner(Ring& ring, const Tiles& tiles, glm::vec2 corner, int side, int turn, float half) {
    const auto normal = [&](int sixths) {
        return tiles.normal_of((side + sixths + Tiles::sides) % Tiles::sides);
    };
    if (turn > 0) {
        ring.push_back(corner - half * (normal(0) + normal(turn)) /
                                    (1.0F + glm::dot(normal(0), normal(turn))));
    }
    for (int sixths = 0; turn < 0 && sixths >= turn; --sixths) {
        ring.push_back(corner - half * normal(sixths));
    }
}

/// Follows each face round with a hand on the wall. `has_face` says whether there is one on a side
/// of a cell, as seen from inside that cell.
template <typename HasFace>
Outlines trace_faces(const Tiles& tiles, const WallSettings& walls, const HasFace& has_face) {
    const int step = tiles.side_step();
    std::vector<std::uint8_t> traced(tiles.cell_count());
    Outlines rings;
    const auto trace_from = [&](Tiles::Cell cell, int side) {
        Ring ring;
        while (((traced[cell] >> side) & 1U) == 0) {
            traced[cell] |= 1U << static_cast<unsigned>(side);
            const glm::vec2 corner =
                (tiles.centre_of(cell) + tiles.to_corner(side)) * walls.pitch();
            const int from = std::exchange(side, (side + step) % Tiles::sides);
            int turn = step;
            for (; !has_face(cell, side); turn += step - Tiles::sides / 2) {
                cell = tiles.beside(cell, side);
                side = (Tiles::opposite(side) + step) % Tiles::sides;
            }
            add_corner(ring, tiles, corner, from, turn, walls.thickness / 2.0F);
        }
        std::ranges::reverse(ring);
        // Walls may be so thick as to fill a hole of one triangle.
        if (ring.size() > 3 || (ring.size() == 3 && walls.thickness < 1.9F * walls.corridor)) {
            rings.push_back(std::move(ring));
        }
    };
    for_each_place(glm::ivec2(-1), tiles.size() + 1, [&](glm::ivec2 place) {
        const Tiles::Cell cell = tiles.cell(place);
        tiles.for_each_side(cell, [&](int side) {
            if (has_face(cell, side)) {
                trace_from(cell, side);
            }
        });
    });
    return rings;
}

}  // namespace

Bounds bounds_of(const TiledLayout& layout, const WallSettings& walls) {
    const glm::vec2 half = (layout.tiles.extent() * walls.pitch() + walls.thickness) / 2.0F;
    return {-half, half};
}

Outlines wall_outlines_of(const TiledLayout& layout, const WallSettings& walls) {
    return trace_faces(layout.tiles, walls, [&](Tiles::Cell cell, int side) {
        return !layout[cell].is_solid() && layout.stands(cell, side);
    });
}

Footprint footprint_of(const TiledLayout& layout, const WallSettings& walls) {
    const auto faces_the_maze = [&](Tiles::Cell cell, int side) {
        return !layout[cell].is_in_maze() && layout.borders_maze(cell, side);
    };
    return {wall_outlines_of(layout, walls), trace_faces(layout.tiles, walls, faces_the_maze)};
}

}  // namespace wend
