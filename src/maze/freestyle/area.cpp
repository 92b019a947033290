#include "freestyle/area.h"

#include <algorithm>

#include "wend/base/failure.h"
#include "wend/footprint/shapes.h"

namespace wend {
namespace {

constexpr float least_pitches = 3.0F;  ///< These two limit each side of the area.
constexpr float most_pitches = 150.0F;

/// Returns necks of hedge that join the pieces of a shape, each wide enough for a path.
Outlines bridges_between(const Outlines& area) {
    std::vector<Polygon> apart = polygons_of(inflate(area, -0.6F));
    std::vector<Polyline> bridges;
    for (Polyline joined_edge; !apart.empty();) {
        auto nearest = apart.begin();
        Polyline bridge;
        for (auto piece = apart.begin(); piece != apart.end(); ++piece) {
            for (const glm::vec2 from : joined_edge) {
                const Polyline span{from, nearest_on_ring(piece->outline, from)};
                if (bridge.empty() || length_of(span) < length_of(bridge)) {
                    bridge = span;
                    nearest = piece;
                }
            }
        }
        bridges.push_back(bridge);
        nearest->holes.push_back(nearest->outline);
        for (const Ring& ring : nearest->holes) {
            std::ranges::copy(subdivided(closed(ring), 1.0F), std::back_inserter(joined_edge));
        }
        apart.erase(nearest);
    }
    return thicken(bridges, 1.6F, Ends::round);
}

}  // namespace

Outlines area_of(const FreestyleRecipe& recipe, const WallSettings& walls) {
    const glm::vec2 size = (recipe.area - walls.thickness) / walls.pitch();
    if (std::min(size.x, size.y) < least_pitches - 1e-4F) {
        throw bad_input(
            "An area of {}x{} m has no room for {} m corridors, so make each side at least {:.4g} "
            "m.",
            recipe.area.x, recipe.area.y, walls.corridor,
            least_pitches * walls.pitch() + walls.thickness);
    }
    if (std::max(size.x, size.y) > most_pitches) {
        throw bad_input(
            "An area of {}x{} m is past the limit of {} corridors a side, so make it smaller or "
            "the corridors wider.",
            recipe.area.x, recipe.area.y, most_pitches);
    }
    if (recipe.mask->empty()) {
        // Rounded corners suit winding paths, which would leave square ones solid.
        const float rounding = std::min(2.0F, 0.45F * std::min(size.x, size.y));
        return inflate({Bounds{-size / 2.0F, size / 2.0F}.grown(-rounding).corners()}, rounding);
    }
    constexpr float pixels_per_pitch = 4.0F;
    const Mask mask = fitted(*recipe.mask, size * pixels_per_pitch);
    Outlines area = outline_pixels(mask.size(), [&](glm::ivec2 at) { return mask[at] != 0; });
    for (Ring& ring : area) {
        for (glm::vec2& point : ring) {
            point = (point - glm::vec2(mask.size()) / 2.0F) / pixels_per_pitch;
        }
        ring = simplified(smoothed(subdivided(closed(ring), 1.0F / pixels_per_pitch), 24), 0.005F);
    }
    area = unite(area);
    return unite(area, bridges_between(area));
}

}  // namespace wend
