#include "wend/footprint/wall_style.h"

namespace wend {
namespace {

WallSection hedge_section(const WallSettings& walls, WallDetail /*detail*/) {
    const WallBand body{.material = MaterialId::hedge,
                        .profile = {{0.0F, 0.0F, 0.0F, 190}, {0.0F, walls.height, 0.3F}},
                        .is_capped = true};
    return {.bands = {body}};
}

}  // namespace

WallStyleTraits hedge_wall_style() {
    return {.plan_colour = Colour{60, 90, 42},
            .mesh_cost = 1,
            .is_ground = false,
            .takes_ivy = false,
            .takes_brackets = false,
            .section = hedge_section};
}

}  // namespace wend
