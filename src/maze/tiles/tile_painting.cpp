#include <algorithm>

#include "wend/maze/tiled_layout.h"

#include "tiles/tile_lattice.h"

namespace wend {
namespace {

/// A place for a wall, and how many pitches a point is from it.
struct NearSide {
    Cell cell;
    int side;
    float distance = 0.0F;
    float from_middle = 0.0F;  ///< This is along it, as a share of the way to its end.
};

/// Returns the sides that meet at the corners of the cell under `point`, nearest first.
std::vector<NearSide> sides_near(const TiledLayout& layout, glm::vec2 point) {
    const Tiles& tiles = layout.tiles;
    const Cell under = tiles.cell_at(point, 0);
    std::vector<NearSide> nearby;
    tiles.for_each_side(under, [&](int corner) {
        tiles.for_each_round_corner(under, corner, [&](Cell cell, int side) {
            const glm::vec2 middle = tiles.centre_of(cell) + tiles.to_middle(side);
            const glm::vec2 half = tiles.to_corner(side) - tiles.to_middle(side);
            const glm::vec2 on = nearest_on_segment(point, middle - half, middle + half);
            if (layout.borders_maze(cell, side)) {
                nearby.push_back({cell, side, glm::distance(on, point),
                                  glm::distance(on, middle) / glm::length(half)});
            }
        });
    });
    std::ranges::stable_sort(nearby, {}, &NearSide::distance);
    return nearby;
}

std::vector<NearSide> sides_within(const TiledLayout& layout, const Ring& area) {
    const Tiles& tiles = layout.tiles;
    const Bounds bounds = bounds_of(area).grown(2.0F);
    const auto is_enclosed = [&](Cell cell) {
        return layout[cell].is_in_maze() && encloses(area, tiles.centre_of(cell));
    };
    std::vector<NearSide> found;
    for_each_place(tiles.place_of(tiles.cell_at(bounds.low, 0)) - 1,
                   tiles.place_of(tiles.cell_at(bounds.high, 0)) + 2, [&](glm::ivec2 place) {
                       const Cell cell = tiles.cell(place);
                       tiles.for_each_side(cell, [&](int side) {
                           if (is_enclosed(cell) && is_enclosed(tiles.beside(cell, side))) {
                               found.push_back({cell, side});
                           }
                       });
                   });
    return found;
}

/// Returns the sides between the cells that `line` passes through.
std::vector<NearSide> sides_crossed(const TiledLayout& layout, const Polyline& line) {
    const std::vector<Cell> path = layout.tiles.cells_along(line, 1);
    std::vector<NearSide> found;
    for (std::size_t i = 1; i < path.size(); ++i) {
        if (const int side = layout.tiles.side_toward(path[i - 1], path[i]);
            layout.borders_maze(path[i - 1], side)) {
            found.push_back({path[i - 1], side});
        }
    }
    return found;
}

std::vector<NearSide> sides_of(const TiledLayout& layout, const WallSettings& walls,
                               const Stroke& stroke) {
    const bool builds = stroke.paint == Paint::wall;
    if (stroke.shape == Stroke::Shape::area) {
        return sides_within(layout, stroke.points);
    }
    if (stroke.points.size() == 1) {
        const std::vector<NearSide> nearby = sides_near(layout, stroke.points.front());
        const auto changed = std::ranges::find_if(nearby, [&](const NearSide& any) {
            return layout.stands(any.cell, any.side) != builds;
        });
        return changed != nearby.end() && changed->distance < 1.0F ? std::vector{*changed}
                                                                   : std::vector<NearSide>{};
    }
    // A road opens the walls that it crosses or runs along, and a wall fills the nearest places for
    // one. Neither changes a wall if it only brushes its end.
    std::vector<NearSide> found =
        builds ? std::vector<NearSide>{} : sides_crossed(layout, stroke.points);
    const float reach = builds ? 0.9F : walls.thickness / walls.pitch() / 2.0F;
    for (const glm::vec2 point : stroke.shape == Stroke::Shape::doorway
                                     ? Polyline{stroke.points.front()}
                                     : subdivided(stroke.points, 0.05F)) {
        const std::vector<NearSide> nearby = sides_near(layout, point);
        if (!nearby.empty() && nearby.front().distance < reach &&
            nearby.front().from_middle < 0.4F) {
            found.push_back(nearby.front());
        }
    }
    return found;
}

}  // namespace

Paint paint_at(const TiledLayout& layout, const WallSettings& walls, glm::vec2 point) {
    const float half = walls.thickness / walls.pitch() / 2.0F;
    const bool is_wall =
        layout[layout.tiles.cell_at(point, 1)].is_solid() ||
        std::ranges::any_of(sides_near(layout, point), [&](const NearSide& nearby) {
            return nearby.distance <= half && layout.stands(nearby.cell, nearby.side);
        });
    return is_wall ? Paint::wall : Paint::road;
}

TiledLayout painted(const TiledLayout& layout, const WallSettings& walls, const Stroke& stroke) {
    std::vector<TileWalls> cells = *layout.cells;
    const GeneratorOptions unwatched;
    TileLattice lattice(layout.tiles, cells, unwatched);
    for (const NearSide& nearby : sides_of(layout, walls, stroke)) {
        lattice.set_side(nearby.cell, nearby.side, stroke.paint == Paint::road);
    }
    for (const Crossing& crossing : layout.crossings) {
        const CrossingParts parts = *parts_of(lattice, crossing);
        std::ranges::for_each(parts.way, [&](Link link) { lattice.set_open(link, true); });
        std::ranges::for_each(parts.flanks, [&](Link link) { lattice.set_open(link, false); });
    }
    return {layout.tiles, std::move(cells), layout.crossings};
}

Stroke entrance_near(const TiledLayout& layout, glm::vec2 point) {
    const Gateway gateway = nearest_gateway(gateways_of(layout.tiles, *layout.cells), point);
    return {.shape = Stroke::Shape::doorway,
            .points = {gateway.at, layout.tiles.centre_of(gateway.cell)}};
}

}  // namespace wend
