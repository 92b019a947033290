#include <algorithm>
#include <cmath>

#include "wend/maze/circular_layout.h"

namespace wend {
namespace {

constexpr float stroke_step = 0.04F;  ///< This is in pitches, like all lengths in this file.

/// A place for a wall, and how far a point is from it.
struct Approach {
    Rings::Wall wall;
    float distance;
    float from_end;  ///< This is measured along the wall, from its nearer end.
};

/// The walls of the cell under `point`, nearest first.
std::vector<Approach> walls_near(const Rings& rings, glm::vec2 point) {
    std::vector<Approach> nearby;
    for (const Rings::Wall wall : rings.walls_around(rings.cell_at(point))) {
        const glm::vec2 a = rings.point_on(wall, 0.0F);
        const glm::vec2 b = rings.point_on(wall, 1.0F);
        glm::vec2 on = nearest_on_segment(point, a, b);
        if (Rings::is_arc(wall)) {
            on *= glm::length(a) / glm::length(on);
        }
        nearby.push_back(
            {wall, glm::distance(point, on), std::min(glm::distance(on, a), glm::distance(on, b))});
    }
    std::ranges::sort(nearby, {}, &Approach::distance);
    return nearby;
}

/// The nearest wall that a click there would change.
std::vector<Rings::Wall> clicked(const CircularLayout& layout, Paint paint, glm::vec2 point) {
    // Where walls meet, the one under the pointer may belong to the next cell.
    std::optional<Approach> best;
    for (const glm::vec2 nudge :
         {glm::vec2(0.0F), {0.2F, 0.0F}, {-0.2F, 0.0F}, {0.0F, 0.2F}, {0.0F, -0.2F}}) {
        for (const Approach& nearby : walls_near(layout.rings, point + nudge)) {
            const bool changes = layout.stands(nearby.wall) != (paint == Paint::wall);
            if (changes && nearby.distance < 1.0F && (!best || nearby.distance < best->distance)) {
                best = nearby;
            }
        }
        if (best && (paint == Paint::wall || best->distance < 0.2F)) {
            break;
        }
    }
    return best ? std::vector{best->wall} : std::vector<Rings::Wall>{};
}

/// Adds the walls between two cells that share a side or a corner.
void add_walls_between(const Rings& rings, Rings::Cell a, Rings::Cell b,
                       std::vector<Rings::Wall>& found) {
    Rings::Cell outer = std::max(a, b);
    const Rings::Cell inner = std::min(a, b);
    if (rings.ring_of(outer) != rings.ring_of(inner)) {
        found.push_back(Rings::arc_of(outer));
        outer = rings.inside(outer);
    }
    if (outer != inner && rings.ring_of(outer) != rings.rim()) {
        found.push_back(Rings::spoke_of(rings.beside(inner, 1) == outer ? outer : inner));
    }
}

std::vector<Rings::Wall> walls_of(const CircularLayout& layout, const WallSettings& walls,
                                  const Stroke& stroke) {
    const Rings& rings = layout.rings;
    std::vector<Rings::Wall> found;
    if (stroke.shape == Stroke::Shape::area) {
        for (Rings::Wall wall = 0; wall < rings.wall_count(); ++wall) {
            if (rings.exists(wall) && !rings.is_outer(wall) &&
                encloses(stroke.points, rings.point_on(wall, 0.5F))) {
                found.push_back(wall);
            }
        }
        return found;
    }
    if (stroke.points.size() == 1) {
        return clicked(layout, stroke.paint, stroke.points.front());
    }
    // A road stroke removes the walls that it crosses, and a wall stroke fills every place for a
    // wall that is nearby. Neither changes a wall if it only brushes its end.
    const bool building = stroke.paint == Paint::wall;
    const float reach = building ? 0.5F : std::max(walls.thickness / walls.pitch() / 2.0F, 0.05F);
    const float end_zone = building ? 0.35F : 0.12F;
    std::optional<Rings::Cell> last;
    for (const glm::vec2 point : subdivided(stroke.points, stroke_step)) {
        const Rings::Cell cell = rings.cell_at(point);
        if (last && !building) {
            add_walls_between(rings, *last, cell, found);
        }
        last = cell;
        const Approach nearest = walls_near(rings, point).front();
        if (nearest.distance < reach && nearest.from_end > end_zone) {
            found.push_back(nearest.wall);
        }
    }
    return found;
}

/// The open arc, if any, whose gate leaves wall standing at `point`.
std::optional<Rings::Wall> gatepost_at(const CircularLayout& layout, const WallSettings& walls,
                                       glm::vec2 point) {
    const Rings::Wall wall = walls_near(layout.rings, point).front().wall;
    if (!Rings::is_arc(wall) || layout.stands(wall) ||
        layout.opening(wall) == std::pair(0.0F, 1.0F)) {
        return std::nullopt;
    }
    return paint_at(layout, walls, point) == Paint::wall ? std::optional(wall) : std::nullopt;
}

}  // namespace

CircularLayout painted(const CircularLayout& layout, const WallSettings& walls,
                       const Stroke& stroke) {
    // Whatever the artist erases must go, even the wall that a gate would leave beside it.
    const bool rubs_out = stroke.paint == Paint::road && stroke.shape != Stroke::Shape::doorway;
    const bool widens_gate =
        rubs_out && stroke.points.size() == 1 && gatepost_at(layout, walls, stroke.points.front());
    CircularLayout changed = layout;
    std::vector<Paint> paints = *layout.walls;
    for (const Rings::Wall wall :
         widens_gate ? std::vector<Rings::Wall>{} : walls_of(layout, walls, stroke)) {
        paints[wall] = stroke.paint;
    }
    changed.walls = std::move(paints);
    std::erase_if(changed.razed, [&](Rings::Wall wall) { return changed.stands(wall); });
    for (const glm::vec2 point : rubs_out ? subdivided(stroke.points, stroke_step) : Polyline{}) {
        if (const auto arc = gatepost_at(changed, walls, point)) {
            changed.razed.insert(*arc);
        }
    }
    return changed;
}

Stroke entrance_near(const CircularLayout& layout, glm::vec2 point) {
    const Rings& rings = layout.rings;
    const glm::vec2 beyond = direction_at(turns_of(point)) * 2.0F * rings.inner_radius(rings.rim());
    return {.shape = Stroke::Shape::doorway, .points = {rings.centre_of(rings.cell_at(beyond))}};
}

}  // namespace wend
