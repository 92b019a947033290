#include "wend/maze/grid_layout.h"

#include "grid/grid_lattice.h"
#include "lattice/crossing_edits.h"
#include "survey/rooms.h"

namespace wend {

std::vector<Footbridge> footbridges_of(const GridLayout& layout, const WallSettings& walls) {
    const Lanes lanes(*layout.blocks, walls);
    std::vector<Footbridge> bridges;
    bridges.reserve(layout.crossings.size());
    for (const auto& [cell, side, flight] : layout.crossings) {
        bridges.push_back(
            footbridge_over(lanes.centre_of(2 * cell + 1), grid_sides[side], flight, walls));
    }
    return bridges;
}

Polyline rooms_of(const GridLayout& layout) {
    const Lanes lanes(*layout.blocks, 0.0F);
    Polyline posts;
    for_each_place({1, 1}, layout.cells(), [&](glm::ivec2 corner) {
        if (is_bare_post(*layout.blocks, 2 * corner)) {
            posts.push_back(lanes.centre_of(2 * corner));
        }
    });
    return rooms_round(posts, 1.0F, 1);
}

bool has_sound_crossings(const GridLayout& layout) {
    Blocks blocks = *layout.blocks;
    const GeneratorOptions unwatched;
    GridLattice lattice(blocks, unwatched);
    return are_sound(lattice, layout.crossings);
}

GridLayout with_crossing_toggled(const GridLayout& layout, const WallSettings& walls,
                                 const LayoutConstraints& keep, glm::vec2 point) {
    Blocks blocks = *layout.blocks;
    const GeneratorOptions unwatched;
    GridLattice lattice(blocks, unwatched);
    std::vector<Crossing> crossings =
        CrossingEditor(lattice, layout.crossings).toggle(point, walls, keep);
    for (Link link = 0; link < lattice.link_count(); ++link) {
        if (const glm::ivec2 slot = lattice.slot_of(link);
            lattice.exists(link) && blocks[slot] != (*layout.blocks)[slot]) {
            lattice.frame(link);
        }
    }
    if (crossings.size() > layout.crossings.size()) {
        const CrossingParts parts = *parts_of(lattice, crossings.back());
        std::ranges::for_each(parts.way, [&](Link link) { lattice.frame(link); });
        std::ranges::for_each(parts.flanks, [&](Link link) { lattice.frame(link); });
    }
    return {std::move(blocks), std::move(crossings)};
}

}  // namespace wend
