#include <algorithm>

#include "wend/footprint/wall_style.h"

namespace wend {
namespace {

/// Plants stand round a thicket, which keeps anyone from seeing through.
WallSection maize_section(const WallSettings& walls, WallDetail detail) {
    const bool has_stalks = detail == WallDetail::full;
    const float recess = has_stalks ? -0.17F : 0.0F;
    const WallBand thicket{.material = MaterialId::maize_thicket,
                           .profile = {{recess, 0.0F, 0.0F, 150},
                                       {recess, (has_stalks ? 0.72F : 1.0F) * walls.height}},
                           .is_capped = true};
    return {.bands = {thicket}, .stalks = MaterialId::maize};
}

}  // namespace

WallStyleTraits maize_wall_style() {
    return {.plan_colour = Colour{150, 140, 52},
            .mesh_cost = 1,
            .is_ground = false,
            .takes_ivy = false,
            .takes_brackets = false,
            .section = maize_section};
}

}  // namespace wend
