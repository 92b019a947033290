#pragma once

#include <cmath>

#include "wend/base/parallel.h"
#include "wend/footprint/footprint.h"
#include "wend/maze/generator_options.h"

namespace wend {

/// The ground on which paths may lie.
class GrowthRegion {
public:
    /// A path's centre line keeps this far inside the outline. It is half a pitch, plus a little
    /// because the straight lines between nodes cut corners.
    static constexpr float edge_margin = 0.53F;

    /// Nothing that is this many pitches inside depends on the outline.
    static constexpr float deep = 4.0F;

    /// The outline is passed as the walls of `area`, whose index then finds the nearest edge.
    GrowthRegion(const Footprint& area, const LayoutConstraints& keep)
        : area_(area),
          keep_(keep),
          frame_{area.bounds().low, 1.0F, glm::ivec2(area.bounds().size()) + 1},
          is_deep_(grid_of(frame_.size, [&](glm::ivec2 at) -> std::uint8_t {
              return area.nearest_wall(frame_.centre_of(at))->distance < -(deep + frame_.step) ? 1
                                                                                               : 0;
          })) {}

    [[nodiscard]] const Footprint& area() const { return area_; }

    /// How far inside the outline a point lies, up to `deep`.
    [[nodiscard]] float depth_of(glm::vec2 point) const {
        return is_deep(point) ? deep : std::min(-area_.nearest_wall(point)->distance, deep);
    }

    /// Whether a path through `point` would cut into a locked area.
    [[nodiscard]] bool locked(glm::vec2 point) const { return keep_.locked(point, 0.5F); }

    /// `point`, moved inward until it is at least `depth` from the nearest edge.
    [[nodiscard]] glm::vec2 pushed_inside(glm::vec2 point, float depth) const {
        if (is_deep(point)) {
            return point;
        }
        Footprint::Nearest edge = *area_.nearest_wall(point);
        if (-edge.distance >= depth) {
            return point;
        }
        // A point exactly on the edge gives no inward direction, so it is nudged off it first.
        for (glm::vec2 nudge{0.01F, 0.007F}; std::abs(edge.distance) < 1e-3F;
             nudge = 1.5F * quarter_turn(nudge)) {
            point += nudge;
            edge = *area_.nearest_wall(point);
        }
        return edge.point + (edge.point - point) / edge.distance * depth;
    }

private:
    /// This spares the search for the nearest edge, which from the middle of a large area would
    /// visit them all.
    [[nodiscard]] bool is_deep(glm::vec2 point) const {
        return is_deep_.value_or(frame_.pixel_at(point), 0) != 0;
    }

    const Footprint& area_;
    const LayoutConstraints& keep_;
    PixelFrame frame_;
    Grid<std::uint8_t> is_deep_;
};

}  // namespace wend
