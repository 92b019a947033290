#include "wend/maze/circular_layout.h"

#include <algorithm>
#include <cmath>

#include "wend/footprint/shapes.h"

namespace wend {
namespace {

float outer_radius(const CircularLayout& layout, const WallSettings& walls) {
    return layout.rings.inner_radius(layout.rings.rim()) * walls.pitch() + walls.thickness / 2.0F;
}

/// Whether a spoke of the ring inside meets the wall at the anticlockwise end of `cell`.
bool spoke_below(const CircularLayout& layout, Rings::Cell cell) {
    const Rings& rings = layout.rings;
    const Rings::Cell below = rings.inside(cell);
    return below != rings.inside(rings.beside(cell, -1)) && layout.stands(Rings::spoke_of(below));
}

/// Returns the unbroken stretches of one ring's inner wall. Where a spoke ends between two gaps
/// there is a post, which is a stretch of zero length.
std::vector<Polyline> arcs_of(const CircularLayout& layout, int ring) {
    const Rings& rings = layout.rings;
    std::vector<Polyline> arcs;
    const auto add = [&](float from, float to, Rings::Cell next) {
        if (to - from > 1e-6F || layout.stands(Rings::spoke_of(next)) ||
            spoke_below(layout, next)) {
            arcs.push_back(arc(rings.inner_radius(ring), from, to));
        }
    };
    float from = 0.0F;
    for (int index = 0; index < rings.cells_in(ring); ++index) {
        const Rings::Cell cell = rings.cell(ring, index);
        if (!layout.stands(Rings::arc_of(cell))) {
            const auto [begins, ends] = layout.opening(Rings::arc_of(cell));
            add(from, rings.turn_of(cell, begins), cell);
            from = rings.turn_of(cell, ends);
        }
    }
    add(from, 1.0F, rings.cell(ring, 0));
    return arcs;
}

/// The line through a cell's open arc, in metres, that must be clear for a corridor's width. A gap
/// between radial jambs narrows inward, and in a thick wall near the hub it would close.
Polyline doorway_of(const CircularLayout& layout, const WallSettings& walls, Rings::Cell cell) {
    const Rings& rings = layout.rings;
    const auto [begins, ends] = layout.opening(Rings::arc_of(cell));
    const bool at_start = spoke_below(layout, cell);
    const bool at_end = spoke_below(layout, rings.beside(cell, 1));
    // A doorway beside a spoke runs along that spoke's face.
    float share = (begins + ends) / 2.0F;
    float aside = 0.0F;
    if (at_start != at_end) {
        share = at_start ? 0.0F : 1.0F;
        aside = (at_start ? 0.5F : -0.5F) * walls.pitch();
    }
    const glm::vec2 outward = direction_at(rings.turn_of(cell, share));
    const float radius = rings.inner_radius(rings.ring_of(cell)) * walls.pitch();
    const glm::vec2 offset = aside * quarter_turn(outward);
    return {offset + outward * std::max(radius - walls.pitch(), 0.0F),
            offset + outward * (radius + walls.thickness)};
}

/// One ring's inner wall, in metres.
Outlines wall_of(const CircularLayout& layout, const WallSettings& walls, int ring) {
    // Each stretch runs on for half its thickness, to make a full corner with any spoke.
    const float overhang = walls.thickness / 2.0F;
    std::vector<Polyline> lines = scaled(arcs_of(layout, ring), walls.pitch());
    for (Polyline& line : lines) {
        // The overhang follows the circle, because a tangent would stick out into the corridor.
        const float radius = glm::length(line.front());
        line.insert(line.begin(), line.front() - quarter_turn(line.front()) / radius * overhang);
        line.push_back(line.back() + quarter_turn(line.back()) / radius * overhang);
        line.front() *= radius / glm::length(line.front());
        line.back() *= radius / glm::length(line.back());
    }
    std::vector<Polyline> doorways;
    for (int index = 0; index < layout.rings.cells_in(ring); ++index) {
        if (const auto cell = layout.rings.cell(ring, index); !layout.stands(Rings::arc_of(cell))) {
            doorways.push_back(doorway_of(layout, walls, cell));
        }
    }
    return subtract(thicken(lines, walls.thickness, Ends::butt),
                    thicken(doorways, walls.corridor, Ends::butt));
}

}  // namespace

std::pair<float, float> CircularLayout::opening(Rings::Wall arc) const {
    const Rings::Cell cell = Rings::owner_of(arc);
    const auto is_open = [&](int steps) {
        return !stands(Rings::arc_of(rings.beside(cell, steps)));
    };
    // Neighbouring gaps mean that a wall was taken down, so they are not narrowed into gates.
    if (!gated || razed.contains(arc) || is_open(-1) || is_open(1)) {
        return {0.0F, 1.0F};
    }
    const float chord = glm::distance(rings.point_on(arc, 0.0F), rings.point_on(arc, 1.0F));
    const float width = std::min(1.0F / chord, 1.0F);
    const bool at_start = spoke_below(*this, cell);
    const bool at_end = spoke_below(*this, rings.beside(cell, 1));
    if (at_start == at_end) {
        return {(1.0F - width) / 2.0F, (1.0F + width) / 2.0F};
    }
    return at_start ? std::pair(0.0F, width) : std::pair(1.0F - width, 1.0F);
}

Bounds bounds_of(const CircularLayout& layout, const WallSettings& walls) {
    const glm::vec2 half(outer_radius(layout, walls));
    return {-half, half};
}

Paint paint_at(const CircularLayout& layout, const WallSettings& walls, glm::vec2 point) {
    const Rings& rings = layout.rings;
    const float reach = walls.thickness / walls.pitch() / 2.0F;
    const Rings::Cell under = rings.cell_at(point);
    const int ring = rings.ring_of(under);
    for (const int end : {0, 1}) {
        const Rings::Wall spoke = Rings::spoke_of(rings.beside(under, end));
        if (layout.stands(spoke) &&
            std::abs(cross(glm::normalize(rings.point_on(spoke, 0.0F)), point)) <= reach) {
            return Paint::wall;
        }
    }
    // An open arc may still have wall in it, beside a gate, so ask the shapes themselves.
    for (int nearby = std::max(ring, 1); nearby <= std::min(ring + 1, rings.rim()); ++nearby) {
        if (std::abs(glm::length(point) - rings.inner_radius(nearby)) <= reach &&
            encloses(wall_of(layout, walls, nearby), point * walls.pitch())) {
            return Paint::wall;
        }
    }
    return Paint::road;
}

Footprint footprint_of(const CircularLayout& layout, const WallSettings& walls) {
    const Rings& rings = layout.rings;
    const float pitch = walls.pitch();
    Outlines pieces;
    for (int ring = 1; ring <= rings.rim(); ++ring) {
        std::vector<Polyline> spokes;
        for (int index = 0; index < rings.cells_in(ring); ++index) {
            if (const auto spoke = Rings::spoke_of(rings.cell(ring, index)); layout.stands(spoke)) {
                spokes.push_back(
                    {rings.point_on(spoke, 0.0F) * pitch, rings.point_on(spoke, 1.0F) * pitch});
            }
        }
        std::ranges::move(wall_of(layout, walls, ring), std::back_inserter(pieces));
        std::ranges::move(thicken(spokes, walls.thickness, Ends::butt), std::back_inserter(pieces));
    }
    Ring ground = scaled(arc(outer_radius(layout, walls) / pitch, 0.0F, 1.0F), pitch);
    ground.pop_back();
    return {unite(pieces), {ground}};
}

}  // namespace wend
