#include "wend/maze/tiled_layout.h"

#include "lattice/crossing_edits.h"
#include "survey/rooms.h"
#include "tiles/tile_lattice.h"

namespace wend {

std::vector<Footbridge> footbridges_of(const TiledLayout& layout, const WallSettings& walls) {
    std::vector<Footbridge> bridges;
    bridges.reserve(layout.crossings.size());
    for (const auto& [place, side, flight] : layout.crossings) {
        bridges.push_back(footbridge_over(layout.tiles.centre_at(place),
                                          2.0F * layout.tiles.to_middle(side), flight, walls));
    }
    return bridges;
}

Polyline rooms_of(const TiledLayout& layout) {
    const Tiles& tiles = layout.tiles;
    const bool is_hex = tiles.tiling() == Tiling::hex;
    Polyline corners;
    for_each_place(tiles.size(), [&](glm::ivec2 place) {
        // Each corner is the end of one of these sides in exactly one of the cells round it.
        for (int side = 0; side < (is_hex ? 2 : 1); ++side) {
            if (const Cell cell = tiles.cell(place);
                tiles.has_side(cell, side) && is_bare_corner(tiles, *layout.cells, cell, side)) {
                corners.push_back(tiles.centre_at(place) + tiles.to_corner(side));
            }
        }
    });
    // Braiding leaves single corners bare, and those are no rooms.
    return rooms_round(corners, tiles.side_length(), 2);
}

bool has_sound_crossings(const TiledLayout& layout) {
    std::vector<TileWalls> cells = *layout.cells;
    const GeneratorOptions unwatched;
    TileLattice lattice(layout.tiles, cells, unwatched);
    return are_sound(lattice, layout.crossings);
}

TiledLayout with_crossing_toggled(const TiledLayout& layout, const WallSettings& walls,
                                  const LayoutConstraints& keep, glm::vec2 point) {
    if (layout.tiles.tiling() == Tiling::triangle) {
        throw crossings_among_triangles();
    }
    std::vector<TileWalls> cells = *layout.cells;
    const GeneratorOptions unwatched;
    TileLattice lattice(layout.tiles, cells, unwatched);
    std::vector<Crossing> crossings =
        CrossingEditor(lattice, layout.crossings).toggle(point, walls, keep);
    return {layout.tiles, std::move(cells), std::move(crossings)};
}

}  // namespace wend
