#include <algorithm>

#include "wend/footprint/wall_style.h"

namespace wend {
namespace {

/// Blocks of ice stand in a bank of snow, under a rounded cap of it.
WallSection ice_section(const WallSettings& walls, WallDetail /*detail*/) {
    constexpr float recess = -0.1F;
    const float top = walls.height;
    const float bank = std::min(0.3F, 0.2F * top);
    const float cap = std::min(0.34F, 0.3F * top);
    const WallBand foot{
        .material = MaterialId::packed_snow,
        .profile = {{0.0F, 0.0F, 0.7F}, {0.6F * recess, 0.6F * bank, 0.5F}, {recess, bank, 0.5F}}};
    const WallBand face{.material = MaterialId::ice,
                        .profile = {{recess, bank}, {recess, top - cap}}};
    const WallBand snow{.material = MaterialId::packed_snow,
                        .profile = {{recess, top - cap, -0.7F, 210},
                                    {0.0F, top - 0.7F * cap},
                                    {-0.03F, top - 0.25F * cap, 0.6F},
                                    {1.4F * recess, top, 0.95F}},
                        .is_capped = true};
    return {
        .bands = {foot, face, snow},
        .relief =
            WallRelief{.step = 0.8F, .depth = 0.04F, .size = 1.3F, .warp = 0.09F, .crest = 0.05F},
        .rubble = MaterialId::ice};
}

}  // namespace

WallStyleTraits ice_wall_style() {
    return {.plan_colour = Colour{96, 160, 204},
            .mesh_cost = 3,
            .is_ground = false,
            .takes_ivy = false,
            .takes_brackets = true,
            .section = ice_section};
}

}  // namespace wend
